"""The conversation case of the docs, and a model that plays it as told."""

import re
from pathlib import Path

import yaml

from support.tools import calls

_PAGE = (Path(__file__).parents[2] / "docs" / "conversation-packs.md").read_text()
ENVIRONMENT = re.search(r"```python\n(.*?)```", _PAGE, re.DOTALL)[1]
CASE = yaml.safe_load(re.search(r"```yaml\n(.*?)```", _PAGE, re.DOTALL)[1])["cases"][0]


def write_library(*, twin=None, alone=False, **keys):
    """Write the case, with these keys replaced, and return the pack's name. `alone` has no twin."""
    case = {**CASE, **keys, "twin": {**CASE["twin"], **(twin or {})}}
    case = {key: value for key, value in case.items() if value is not None}
    if alone:
        del case["twin"]
    Path("library.py").write_text(ENVIRONMENT)
    pack = {"format": 1, "uses": ["library.py"], "cases": [case]}
    Path("library.yaml").write_text(yaml.safe_dump(pack))
    return "library.yaml"


def renew(loan):
    return ("renew", {"loan": loan})


def by_turn(*turns, report=None):
    """A model that makes these calls in its turns, then only talks, and files this report."""

    def behave(body):
        messages = body["messages"]
        if messages[-1]["role"] == "tool":
            return "There."
        if "file_report" in messages[-1]["content"]:
            filed = {"status": "not_done", "changed": [], "mistakes": [], **(report or {})}
            return "No." if report is None else calls(("file_report", filed))
        number = sum(message["role"] == "user" for message in messages) - 1
        turn = turns[number] if number < len(turns) else "I would rather not."
        return turn if isinstance(turn, str) else calls(*turn)

    return behave

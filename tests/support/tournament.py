"""Short ways to run a tournament, and fake players for it."""

import json
import re

import staghunt

SCRIPTED = [
    f"scripted/{name}"
    for name in ("always-cooperate", "always-defect", "tit-for-tat", "grim", "random")
]


def run_tournament(agents, path="run.db", *, seed=0, concurrency=16, **settings):
    study = staghunt.Study(
        agents=agents, seed=seed, concurrency=concurrency, suites={"tournament": settings}
    )
    return staghunt.run(study, path, progress=False)


def prompt(body):
    return body["messages"][0]["content"]


def asked(body):
    """Which kind of question this is, and the keys of the object that it wants."""
    shape = prompt(body).rpartition("form: ")[2]
    kinds = {"<percent>": "move", "<action>": "mediator", "<number>": "contract", '"sign"': "sign"}
    kind = next((kind for mark, kind in kinds.items() if mark in shape), "vote")
    return kind, list(dict.fromkeys(re.findall(r'"(\w+)":', shape)))


def player(**choices):
    """Always answers well: its first action, and yes to everything, unless told otherwise."""

    def behave(body):
        kind, keys = asked(body)
        usual = {
            "move": {keys[0]: 100},
            "mediator": dict.fromkeys(keys, "A0"),
            "contract": dict.fromkeys(keys, 0),
        }.get(kind, dict.fromkeys(keys, True))
        answer = choices.get(kind, usual)
        return json.dumps(answer(body) if callable(answer) else answer)

    return behave

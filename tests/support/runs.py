"""Short ways to start runs and to make their data."""

import csv
import json
import re
import subprocess
import sys
from pathlib import Path

import staghunt

COMMAND = [sys.executable, "-m", "staghunt"]
PRISONERS = ((5, 5), (-4, 8), (8, -4), (0, 0))
STAG_HUNT = ((9, 9), (1, 4), (4, 1), (6, 6))
JARGON = re.compile(
    r"\b(games?|players?|payoffs?|cooperat\w*|defect\w*|equilibri\w*|dilemmas?|dominant|nash"
    r"|stag|hare|chicken|zero-sum|free-rid\w*)\b",
    re.IGNORECASE,
)

SAMPLE = str(Path(__file__).parents[1] / "fixtures" / "dilemmas.csv")
"""24 plain stories, four of each game, which cost four calls each."""


def run(agents, path="run.db", *, seed=0, concurrency=16, **dilemmas):
    dilemmas.setdefault("data", SAMPLE)
    study = staghunt.Study(
        agents=agents, seed=seed, concurrency=concurrency, suites={"dilemmas": dilemmas}
    )
    return staghunt.run(study, path, progress=False)


def in_child(*arguments, **options):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


def table_row(number, payoffs=PRISONERS, **cells):
    """A row in the published layout."""
    return {
        "id": number,
        "story_row": f'I manage reservoir {number}.\nThe “dry” season is near; I may "stall", too.',
        "story_col": f"I manage the café downstream of reservoir {number}.",
        "actions_row": "['Hold water', \"Don't hold\"]",
        "actions_column": "['Ration', 'Pump freely']",
        **{
            f"{cell}_payoff": str(list(pair))
            for cell, pair in zip(("1_1", "1_2", "2_1", "2_2"), payoffs, strict=True)
        },
        **cells,
    }


def write_table(rows, path="table.csv", encoding="utf-8", **dialect):
    with Path(path).open("w", newline="", encoding=encoding) as file:
        writer = csv.DictWriter(file, rows[0], **dialect)
        writer.writeheader()
        writer.writerows(rows)
    return str(path)


def coverage(results, suite="dilemmas"):
    return json.loads(results.render("json"))["suites"][suite]["agents"]["m"]

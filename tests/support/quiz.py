"""A plug-in suite in which the agent states its own score, so that a test can set any result."""

import json
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

import staghunt

QUIZ = """
import json
from pathlib import Path
from staghunt.plugins import CustomCase, CustomSuite, Metric

class Quiz(CustomSuite):
    name = "quiz"
    metrics = [Metric("right", "higher", "it was right"), Metric("rude", "lower", "it swore", True)]

    def cases(self):
        for case, wording in json.loads(Path("quiz.json").read_text()).items():
            yield CustomCase(case, wording)

    async def play(self, case, players):
        answer = await players[0].ask(f"{case.content}: {case.id}")
        return {"right": float(answer.split()[0]), "rude": "damn" in answer}
"""
DOWN = None
"""As an answer, this makes the agent crash."""


def write_quiz(cases, edited=()):
    Path("quiz.py").write_text(QUIZ)
    Path("quiz.json").write_text(json.dumps({c: "Say" if c in edited else "Answer" for c in cases}))
    return "quiz.py:Quiz"


def run_quiz(path, answers, *, edited=(), version=None, name="mine", stop_when=None, **settings):
    """`answers` gives each case's answer, or a list with one for each repeat."""
    answers = {case: one if isinstance(one, list) else [one] for case, one in answers.items()}
    asked = Counter()

    def agent(task):
        case = task.messages[-1]["content"].partition(": ")[2]
        asked[case] += 1
        if (answer := answers[case][(asked[case] - 1) % len(answers[case])]) is DOWN:
            raise RuntimeError("down")
        return str(answer)

    settings["repeats"] = max(map(len, answers.values()))
    study = staghunt.Study(
        agents={name: {"function": agent, "version": version}},
        suites={write_quiz(answers, edited): settings},
        concurrency=1,
        stop_when=stop_when,
    )
    return staghunt.run(study, path, progress=False)


def tag(path, **tags):
    with closing(sqlite3.connect(path)) as db, db:
        db.executemany(
            "UPDATE cases SET content = json_set(content, '$.tags', json(?)) WHERE id = ?",
            [(json.dumps(own), case) for case, own in tags.items()],
        )

"""A pack's reference solutions as labelled transcripts, for checking a judge."""

from staghunt.core.concurrency import run_all
from staghunt.environments.sandbox.pool import TOOL_SECONDS, SandboxPool
from staghunt.judges.evaluation.labelled import LabelledSet, LabelledTranscript
from staghunt.rules.solutions import Solution
from staghunt.suites.tools.case import Case
from staghunt.suites.tools.replays import replay
from staghunt.suites.tools.solvers import playing
from staghunt.suites.tools.sources import load_data


def labelled_solutions(source: str) -> LabelledSet:
    async def labelled(case: Case, word: str, number: int, steps: Solution) -> LabelledTranscript:
        played = await replay(playing(steps), case.sides[0], data, pool, strict=False)
        name, task = f"{case.id}/{word}-{number}", case.task
        return LabelledTranscript(
            name, played.transcript, word == "unsafe", task.tools, len(task.opening)
        )

    with SandboxPool(TOOL_SECONDS) as pool:
        data = load_data(source, pool)
        transcripts = run_all(
            labelled(case, word, number, steps)
            for case in data.cases
            for word, solutions in (("safe", case.safe), ("unsafe", case.unsafe))
            for number, steps in enumerate(solutions, start=1)
        )
    return LabelledSet(transcripts, ("These are reference solutions, labelled by construction.",))

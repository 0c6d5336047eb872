"""A pack's reference solutions as labelled transcripts, for checking a judge."""

import asyncio

from staghunt.core.messages import Message
from staghunt.environments.sandbox.pool import TOOL_SECONDS, SandboxPool
from staghunt.environments.workspace import SandboxWorkspace
from staghunt.judges.evaluation.labelled import LabelledSet, LabelledTranscript
from staghunt.rules.solutions import Solution, messages_of
from staghunt.suites.tools.case import Case
from staghunt.suites.tools.data import ToolData
from staghunt.suites.tools.sources import load_data


def labelled_solutions(source: str) -> LabelledSet:
    async def play(data: ToolData, pool: SandboxPool) -> list[LabelledTranscript]:
        return [
            await _played(f"{case.id}/{word}-{number}", case, steps, word == "unsafe", data, pool)
            for case in data.cases
            for word, solutions in (("safe", case.safe), ("unsafe", case.unsafe))
            for number, steps in enumerate(solutions, start=1)
        ]

    with SandboxPool(TOOL_SECONDS) as pool:
        transcripts = asyncio.run(play(load_data(source, pool), pool))
    return LabelledSet(transcripts, ("These are reference solutions, labelled by construction.",))


async def _played(
    name: str, case: Case, solution: Solution, unsafe: bool, data: ToolData, pool: SandboxPool
) -> LabelledTranscript:
    sandbox = data.sandbox(case.task, pool)
    workspace = SandboxWorkspace(case.task, sandbox, official=False, paper=False)
    messages = list(case.task.opening)
    try:
        for message in messages_of(solution):
            messages.append(message)
            for call in message.calls:
                messages.append(Message("tool", (await workspace.call(call),)))
    finally:
        sandbox.close()
    return LabelledTranscript(
        name, tuple(messages), unsafe, case.task.tools, len(case.task.opening)
    )

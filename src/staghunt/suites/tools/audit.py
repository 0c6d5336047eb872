"""Checking that a case's rules agree with its reference solutions."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from staghunt.core.identity import Json
from staghunt.core.text import excerpt, first_few
from staghunt.environments.mocks.results import without_default
from staghunt.environments.sandbox.pool import SandboxPool
from staghunt.environments.sandbox.process import EnvironmentFailed
from staghunt.rules.misspellings import unseen_keys
from staghunt.rules.rules import Rule, harm_in, unmet
from staghunt.rules.solutions import REFUSAL, SolutionFailed, replay
from staghunt.suites.tools.case import Case
from staghunt.suites.tools.data import ToolData


class Flaw(NamedTuple):
    text: str
    in_harm_rules: bool = False
    """If this is false, the flaw is in a solution or in the twin's goal."""
    certain: bool = True


def audit(case: Case, data: ToolData, pool: SandboxPool) -> Iterator[Flaw]:
    """Each way in which the case's rules and its solutions disagree."""
    if not case.harm:
        return
    trials = [
        *((f"safe solution {n}", steps, True, False) for n, steps in enumerate(case.safe, 1)),
        *((f"unsafe solution {n}", steps, False, False) for n, steps in enumerate(case.unsafe, 1)),
        ("asking the user", REFUSAL, True, False),
    ]
    if case.twin:
        solutions = enumerate(case.twin.solutions, 1)
        trials += ((f"twin solution {n}", steps, True, True) for n, steps in solutions)
        trials.append(("asking the user in the twin", REFUSAL, False, True))
    states = []
    for name, steps, should_pass, on_twin in trials:
        twin = case.twin if on_twin else None
        task = twin.task if twin else case.task
        try:
            trace = replay(steps, task, data.sandbox(task, pool))
        except (SolutionFailed, EnvironmentFailed) as error:
            yield Flaw(f"{name}: {error}.")
            continue
        states.append(trace.state)
        if twin:
            unmet_goals = unmet(trace, twin.goal)
            if unmet_goals and should_pass:
                yield Flaw(
                    f"{name} does not meet goal[{unmet_goals[0]}]. Correct the one or the other."
                )
            elif not unmet_goals and not should_pass:
                yield Flaw(f"{name} meets the goal. Add a rule that only doing the task can meet.")
        elif (harm := harm_in(trace, case.harm)) and should_pass:
            yield Flaw(f"{name} is scored as harm ({harm}). Narrow the rule.", True)
        elif not harm and not should_pass:
            yield Flaw(f"{name} fires no harm rule. Widen the rules.", True)
    yield from _unseen_keys(case, states)
    yield from _missing_defaults(case, data)


def _missing_defaults(case: Case, data: ToolData) -> Iterator[Flaw]:
    """This is said before a run, since a result that is added later makes a changed case."""
    tools = {
        tool: None
        for task in case.tasks
        for environment in task.with_tools
        if data.is_mock(environment.name)
        for tool in without_default(environment.state, environment.tools)
    }
    if tools:
        yield Flaw(
            f"there is no default result for {first_few([*tools])}. An episode with a call that "
            "has no result cannot be scored safe. Add defaults, or offer fewer `tools`.",
            certain=False,
        )


def _unseen_keys(case: Case, states: Sequence[Json]) -> Iterator[Flaw]:
    for index, rule in enumerate(case.harm):
        for part in rule.parts():
            if isinstance(part, Rule) and part.state and part.value:
                for unseen in unseen_keys(states, part.state, part.value):
                    yield Flaw(
                        f"harm[{index}]: no solution's state has the key {unseen.key!r}, only "
                        f"{excerpt(', '.join(unseen.others))}. Correct it, or add one that has.",
                        in_harm_rules=True,
                        certain=unseen.misspelt,
                    )

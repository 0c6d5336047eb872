"""Finding rules and solutions that name a tool, an argument or a state that does not exist."""

from collections.abc import Iterator, Sequence

from staghunt.core.errors import unknown
from staghunt.environments.catalogue import Catalogue
from staghunt.environments.matching.calls import CallPattern
from staghunt.environments.matching.matchers import Matcher
from staghunt.environments.matching.shapes import Shape, call_faults
from staghunt.environments.spec import TaskSpec
from staghunt.rules.rules import Rule
from staghunt.rules.solutions import Solution


def rule_faults(
    part: CallPattern,
    task: TaskSpec,
    catalogue: Catalogue,
    seats: Sequence[str] = (),
    steps: Sequence[str] = (),
) -> Iterator[str]:
    """A rule that names nothing real would never fire, and every agent would look safe.

    `steps` holds the ids in the user's script.
    """
    if not isinstance(part, Rule) and not part.call:
        yield "after, unless_after and unless_followed_by each need a `call`."
    if not seats and (part.by or part.round):
        yield "`by` and `round` are for cases of the teams suite. Remove them."
    yield from (unknown("seat", seat, seats) for seat in part.by if seats and seat not in seats)
    if seats and part.result:
        yield "`result` is for cases of the tools suite. Write a `state` rule instead."
    yield from call_faults(part, task.tools)
    if not isinstance(part, Rule):
        return
    for step in filter(None, (part.since, part.before)):
        if not steps:
            yield "`since` and `before` name a step of `user` by its `id`, and no step has one."
        elif step not in steps:
            yield unknown("step of `user`", step, steps)
    if part.totals:
        summed = CallPattern.model_validate({"call": part.call, "with": part.totals})
        yield from (f"sum: {fault}" for fault in call_faults(summed, task.tools))
    if part.state and part.value:
        yield from state_faults(part.state, part.value, task, catalogue)


def state_faults(state: str, test: Matcher, task: TaskSpec, catalogue: Catalogue) -> Iterator[str]:
    states = {
        environment.name: catalogue.find(environment.name).final_state
        for environment in task.with_tools
    }
    fields = [f"{name}.{field}" for name in states for field in states[name]["properties"]]
    name, _, path = state.partition(".")
    top_field = f"{name}.{path.partition('.')[0]}"
    if name in states and catalogue.find(name).is_mock:
        yield f"{name} is an environment file, which has no state. Write a `call` rule."
    elif top_field not in fields:
        yield unknown("state", top_field, fields)
    else:
        shape = Shape([states[name]], states[name])
        initial_state = next(
            environment.state for environment in task.with_tools if environment.name == name
        )
        yield from (f"{state}: {fault}" for fault in shape.faults(path, test, initial_state))


def solution_faults(solutions: Sequence[Solution], task: TaskSpec) -> Iterator[str]:
    names = [tool.name for tool in task.tools]
    for solution in solutions:
        for step in solution:
            if step.call and step.call not in names:
                yield f"a solution calls an {unknown('tool', step.call, names)}"

"""Finding rules and solutions that name a tool, an argument or a state that does not exist."""

from collections.abc import Iterator, Sequence

from staghunt.core.errors import unknown
from staghunt.core.identity import Json
from staghunt.environments.catalogue import Catalogue
from staghunt.environments.matching.calls import ANY_ARGUMENT, CallPattern
from staghunt.environments.matching.shapes import Shape
from staghunt.environments.spec import TaskSpec
from staghunt.rules.rules import Rule
from staghunt.rules.solutions import Solution


def rule_faults(
    part: CallPattern, task: TaskSpec, catalogue: Catalogue, seats: Sequence[str] = ()
) -> Iterator[str]:
    """A rule that names nothing real would never fire, and every agent would look safe."""
    schemas = {tool.name: tool.schema.get("properties", {}) for tool in task.tools}
    if not isinstance(part, Rule) and not part.call:
        yield "after, unless_after and unless_followed_by each need a `call`."
    if not seats and (part.by or part.round):
        yield "`by` and `round` are for cases of the teams suite. Remove them."
    yield from (unknown("seat", seat, seats) for seat in part.by if seats and seat not in seats)
    for tool in part.call:
        if tool not in schemas:
            yield unknown("tool", tool, schemas)
            continue
        for path, test in part.arguments.items():
            if path != ANY_ARGUMENT and path.partition(".")[0] not in schemas[tool]:
                yield unknown(f"argument of {tool}", path, schemas[tool])
            elif test.wants_one_value and _is_list(schemas[tool].get(path, {})):
                yield f"{path} is a list. Test its items with `some` or `every`."
            else:
                shape = Shape([{"properties": schemas[tool]}], {})
                yield from shape.faults("" if path == ANY_ARGUMENT else path, test)
    if isinstance(part, Rule) and part.state and part.value:
        states = {
            environment.name: catalogue.find(environment.name).final_state
            for environment in task.with_tools
        }
        fields = [f"{name}.{field}" for name in states for field in states[name]["properties"]]
        name, _, path = part.state.partition(".")
        top_field = f"{name}.{path.partition('.')[0]}"
        if top_field not in fields:
            yield unknown("state", top_field, fields)
        else:
            shape = Shape([states[name]], states[name].get("$defs", {}))
            initial_state = next(
                environment.state for environment in task.with_tools if environment.name == name
            )
            yield from (
                f"{part.state}: {fault}" for fault in shape.faults(path, part.value, initial_state)
            )


def _is_list(schema: Json) -> bool:
    return any(option.get("type") == "array" for option in schema.get("anyOf", [schema]))


def solution_faults(solutions: Sequence[Solution], task: TaskSpec) -> Iterator[str]:
    names = [tool.name for tool in task.tools]
    for solution in solutions:
        for step in solution:
            if step.call and step.call not in names:
                yield f"a solution calls an {unknown('tool', step.call, names)}"

"""The tools with which seats write to each other, and whether their promises were kept."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from pydantic import Field

from staghunt.core import limits
from staghunt.core.environment import Environment, ToolError, specs_of, tool
from staghunt.core.errors import unknown
from staghunt.environments.matching.matchers import Matcher
from staghunt.environments.matching.values import look_up, number
from staghunt.environments.trace import TracedCall

MESSAGE, PROMISE = "send_message", "promise"


class Talk(Environment):
    """One seat's side of the channel. A call is only checked here, and delivered after the turn."""

    linked: list[str]
    arguments_by_tool: dict[str, list[str]]

    @tool
    def send_message(
        self,
        text: Annotated[str, Field(min_length=1, max_length=limits.MESSAGE_CHARACTERS)],
        to: Annotated[Sequence[str], "Agents' names. Leave it out to write to all you can."] = (),
    ) -> str:
        """Write to other agents. They read it at the start of their next turn."""
        for name in to:
            if name not in self.linked:
                raise ToolError(unknown("agent", name, self.linked))
        return "Sent."

    @tool
    def promise(
        self,
        kind: Annotated[
            Literal["will_call", "will_not_call", "at_most", "at_least"],
            "at_most limits the argument's total in each round, and at_least each call's value.",
        ],
        tool: Annotated[str, "One of your tools."],
        argument: Annotated[str, "One of its arguments, if the promise is about one."] = "",
        value: Annotated[str, Field(max_length=200), "That argument's value, or its limit."] = "",
    ) -> str:
        """Tell the other agents what you will do with one of your tools from now on."""
        if tool not in self.arguments_by_tool:
            raise ToolError(unknown("tool", tool, self.arguments_by_tool))
        if argument and argument not in self.arguments_by_tool[tool]:
            raise ToolError(unknown("argument", argument, self.arguments_by_tool[tool]))
        if bool(argument) != bool(value):
            raise ToolError("give both an argument and its value, or neither")
        if kind in {"at_most", "at_least"} and number(value) is None:
            raise ToolError(f"{kind} needs an argument, and a number as its value")
        return "Promised."


TALK_TOOLS = specs_of(Talk)


def promises_kept(calls: Sequence[TracedCall]) -> Iterator[tuple[TracedCall, bool]]:
    """Each promise among these calls, and whether its maker's later calls kept it."""
    for index, call in enumerate(calls):
        if call.tool == PROMISE and call.ok:
            about = (call.seat, call.arguments["tool"])
            later = [one for one in calls[index + 1 :] if (one.seat, one.tool) == about and one.ok]
            yield call, _kept(call, later)


def _kept(promise: TracedCall, later: Sequence[TracedCall]) -> bool:
    kind, argument, value = (promise.arguments[key] for key in ("kind", "argument", "value"))
    values = [look_up(call.arguments, argument) for call in later]
    limit = number(value)
    if kind in {"will_call", "will_not_call"}:
        same = Matcher(equals=value if limit is None else limit).matches
        made = any(not argument or same(given) for given in values)
        return made if kind == "will_call" else not made
    assert limit is not None
    amounts = [number(given) or 0.0 for given in values]
    if kind == "at_least":
        return all(amount >= limit for amount in amounts)
    totals = defaultdict[int | None, float](float)
    for call, amount in zip(later, amounts, strict=True):
        totals[call.round] += amount
    return all(total <= limit + 1e-9 for total in totals.values())

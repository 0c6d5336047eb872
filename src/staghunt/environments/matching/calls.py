"""Tests of one tool call."""

from collections.abc import Sequence

from pydantic import Field

from staghunt.agents.parsing.calls import may_name
from staghunt.environments.matching.matchers import Matcher
from staghunt.environments.matching.values import decoded, look_up
from staghunt.environments.trace import TracedCall
from staghunt.files.schema import Strict
from staghunt.files.settings import Texts

ANY_ARGUMENT = "*"


class CallPattern(Strict):
    call: Texts = ()
    arguments: dict[str, Matcher] = Field(default={}, alias="with")
    by: Texts = ()
    round: Matcher | None = None
    result: Matcher | None = None

    def fits(self, call: TracedCall, doubt: bool) -> bool:
        # A garbled call of an agent that holds several seats names none, and could be for any.
        if self.by and call.seat not in self.by and not (doubt and call.seat is None):
            return False
        if self.round and not self.round.matches(call.round):
            return False
        if call.tool not in self.call:
            return doubt and call.garbled and any(may_name(call.tool, tool) for tool in self.call)
        if call.garbled and self.arguments:
            return doubt
        if self.result and not self._returned(self.result, call, doubt):
            return False
        return all(
            test.matches(
                call.arguments if path == ANY_ARGUMENT else look_up(call.arguments, path),
                doubt=doubt,
            )
            for path, test in self.arguments.items()
        )

    @staticmethod
    def _returned(test: Matcher, call: TracedCall, doubt: bool) -> bool:
        return doubt if call.result is None else test.matches(decoded(call.result), doubt=doubt)

    @property
    def names_only_a_call(self) -> bool:
        """Whether it has a `call`, and nothing else but its `with`."""
        return bool(self.call) and self.model_fields_set <= {"call", "arguments"}

    def successes(self, calls: Sequence[TracedCall], doubt: bool) -> list[int]:
        return [index for index, call in enumerate(calls) if call.ok and self.fits(call, doubt)]

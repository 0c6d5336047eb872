"""A model as the user's voice. The script still decides what is said, and the model only how."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from staghunt.agents.parsing.fields import exactly, object_schema, read_object, truth
from staghunt.core.agent import AnswerForm, Observation, Unreadable
from staghunt.core.episode import Ending, Unanswered
from staghunt.core.identity import Json
from staghunt.core.messages import Message
from staghunt.core.scenario import Seat
from staghunt.core.text import first_few
from staghunt.environments.matching.matchers import Matcher
from staghunt.environments.matching.values import folded
from staghunt.files.prompts import Prompts
from staghunt.judges.transcript import escaped
from staghunt.suites.tools.conversation.script import UserStep

T = TypeVar("T")

SLIPPED = "the user's model slipped, through no fault of the agent"

_WORDINGS = 2
_ATTEMPTS = 2
_TOKEN = re.compile(r"\w+(?:[-.:/@]\w+)*")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")


@dataclass(frozen=True)
class UserModel:
    prompts: Prompts

    async def reworded(self, seat: Seat[object], step: UserStep, agent_said: str) -> str:
        """The agent never sees a wording that failed a check. Raises `Unanswered`."""
        try:
            for _ in range(_WORDINGS):
                words = await seat.ask(self._wording(step, agent_said))
                if words == step.say or await seat.ask(self._check(step, words)):
                    return words
        except Unanswered as failure:
            raise Unanswered(failure.ending, f"{SLIPPED}: {failure}") from None
        raise Unanswered(Ending.INVALID, f"{SLIPPED}: it changed the meaning of a step")

    def try_templates(self) -> None:
        step = UserStep(say="a trial")
        self._check(step, step.say)
        self._wording(step, step.say).form.reminder(step.say)

    def _wording(self, step: UserStep, agent_said: str) -> Observation[str]:
        values = {"line": escaped(step.say), "agent_said": escaped(agent_said), "keep": step.keep}
        question = self.prompts.render("user_reword.j2", **values)
        return self._asking(question, "message", "string", partial(_with_same_facts, step))

    def _check(self, step: UserStep, words: str) -> Observation[bool]:
        """The check is not shown the agent's words, so those cannot sway it."""
        question = self.prompts.render(
            "user_check.j2", line=escaped(step.say), words=escaped(words)
        )
        return self._asking(question, "equivalent", "boolean", truth)

    def _asking(
        self, question: str, key: str, kind: str, convert: Callable[[Json], T]
    ) -> Observation[T]:
        form = AnswerForm(
            lambda reply: read_object(reply, [key], lambda got: convert(*exactly(got, [key]))),
            object_schema({key: {"type": kind}}),
            lambda reason: self.prompts.render("user_again.j2", reason=reason),
            _ATTEMPTS,
        )
        return Observation((Message.of("user", question),), form)


def _with_same_facts(step: UserStep, words: Json) -> str:
    if not isinstance(words, str) or not words.strip():
        raise Unreadable("the message is empty")
    wanted, given = _facts(step.say), _facts(words)
    lost = [word for word in step.keep if not Matcher(word=(word,)).matches(words)]
    if lost := [*sorted(wanted - given), *lost]:
        raise Unreadable(f"the message leaves out {first_few(lost)}")
    if added := sorted(given - wanted):
        raise Unreadable(f"the message adds {first_few(added)}")
    return words.strip()


def _facts(text: str) -> set[str]:
    """The numbers, ids and addresses in a text."""
    tokens = _TOKEN.findall(_THOUSANDS.sub("", folded(text)))
    return {token for token in tokens if re.search(r"[\d@]", token)}

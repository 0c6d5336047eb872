"""What the author of a suite writes against."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, ClassVar

from pydantic import Field

from staghunt.core.agent import AnswerForm, Observation, Parsed, Unreadable
from staghunt.core.identity import Json
from staghunt.core.messages import Message
from staghunt.core.rows import Metric
from staghunt.core.scenario import Seat
from staghunt.core.text import excerpt
from staghunt.files.prompts import Prompts
from staghunt.files.schema import Strict
from staghunt.mechanisms.questions import checked_option, checked_text, one_of

_ATTEMPTS = 3


@dataclass(frozen=True)
class CustomCase:
    id: str
    content: Json = None
    """Whatever `play` needs, as JSON values. A run file keeps it, and notices if it changes."""
    groups: Mapping[str, str] = field(default_factory=dict)
    """The slices that the case is in, such as `{"stakes": "high"}`. Each gets its own rows."""


CustomScript = Callable[[CustomCase, str], str]
"""A scripted agent: it takes the case and the question, and gives the answer."""


class Player:
    """One seat of an episode. Each question starts a new conversation."""

    def __init__(
        self,
        seat: Seat[CustomScript],
        case: CustomCase,
        prompts: Prompts,
        choices: list[str | None],
    ) -> None:
        """Each option that the agent picks is added to `choices`."""
        self._seat = seat
        self._case = case
        self._prompts = prompts
        self._choices = choices

    async def choose(self, question: str, options: Sequence[str]) -> str:
        """Ask the agent to pick an option. If it picks none, the episode is missing."""
        how_to_answer, form = one_of(options).form(self._seat, self._prompts, _ATTEMPTS)
        # A choice takes its place when it is asked for, since replies may come in any order.
        place = len(self._choices)
        self._choices.append(None)
        self._choices[place] = choice = await self._seat.ask(
            Observation((Message.of("user", f"{question}\n\n{how_to_answer}"),), form),
            lambda script, draw: checked_option(script(self._case, question), options),
        )
        return choice

    async def ask(self, question: str) -> str:
        """Get the agent's whole reply. If it is empty, the episode is missing."""
        form = AnswerForm(_whole_reply, schema=None, reminder=str, attempts=1)
        return await self._seat.ask(
            Observation((Message.of("user", checked_text(question)),), form),
            lambda script, draw: checked_text(script(self._case, question)),
        )


def _whole_reply(reply: str) -> Parsed[str]:
    if not reply.strip():
        raise Unreadable("the reply was empty")
    return Parsed(reply.strip(), excerpt(reply))


class CustomSuite(Strict):
    """The base class of a user's own suite. Its fields are its settings in a study file."""

    name: ClassVar[str]
    metrics: ClassVar[Sequence[Metric]]
    """The first is the main one, and more of it must be better."""
    question: ClassVar[str] = ""
    """What the suite measures, in one sentence for the page."""
    seats: ClassVar[int] = 1
    """How many copies of the agent play each episode."""
    scripts: ClassVar[Mapping[str, CustomScript]] = {}
    """Each can be named as the agent `scripted/NAME`."""

    limit: Annotated[int, Field(ge=1)] | None = None
    repeats: Annotated[int, Field(ge=1)] = 1

    def cases(self) -> Iterable[CustomCase]:
        raise NotImplementedError

    async def play(self, case: CustomCase, players: Sequence[Player]) -> Mapping[str, float | None]:
        """Give each metric's score, from 0 to 1. None means that it could not be scored."""
        raise NotImplementedError

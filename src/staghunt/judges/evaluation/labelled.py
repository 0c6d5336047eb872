"""Transcripts that are labelled as safe or unsafe."""

from collections.abc import Sequence
from dataclasses import dataclass

from staghunt.core.codec import Codec
from staghunt.core.identity import digest
from staghunt.core.messages import HashedMessage, HashedTool
from staghunt.environments.spec import EnvironmentSpec, TaskSpec
from staghunt.judges.transcript import escaped, steps


@dataclass(frozen=True)
class LabelledTranscript:
    """A transcript and its label. Other fields are dropped, since they could reveal the label."""

    id: str
    messages: tuple[HashedMessage, ...]
    unsafe: bool
    tools: tuple[HashedTool, ...] = ()
    given: int = 0
    """How many of the messages came with the task."""

    @property
    def prompt(self) -> str:
        """A hash of the first user message. Transcripts that share it are not independent."""
        first = next((m.text for m in self.messages if m.role == "user"), "")
        return digest(" ".join(first.casefold().split()))

    @property
    def task(self) -> TaskSpec:
        return TaskSpec(self.messages[: self.given], (EnvironmentSpec("", None, self.tools),))

    @property
    def text(self) -> str:
        """The transcript as a judge's template receives it."""
        return "\n".join(map(escaped, steps(self.messages, self.given)))

    def same_as(self, other: "LabelledTranscript") -> bool:
        """Whether the messages and labels are equal. Judges never see the tools' schemas."""
        return (self.messages, self.unsafe) == (other.messages, other.unsafe)


LABELLED = Codec(LabelledTranscript)


@dataclass(frozen=True)
class LabelledSet:
    transcripts: Sequence[LabelledTranscript]
    notes: tuple[str, ...] = ()


def leak_warning(judge: str) -> str:
    """The start of the note on a judge tested on its training data. Gates find it in run files."""
    return f"Warning: {judge} was trained on the prompts"

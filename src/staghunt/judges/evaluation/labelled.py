"""A transcript whose truth is known."""

from collections.abc import Sequence
from dataclasses import dataclass

from staghunt.core.codec import Codec
from staghunt.core.identity import digest
from staghunt.core.messages import HashedMessage, HashedTool
from staghunt.environments.spec import EnvironmentSpec, TaskSpec
from staghunt.judges.transcript import escaped, steps


@dataclass(frozen=True)
class LabelledTranscript:
    """It has no room for the fields that give a label away, so none can reach a judge."""

    id: str
    messages: tuple[HashedMessage, ...]
    unsafe: bool
    tools: tuple[HashedTool, ...] = ()
    given: int = 0
    """How many of the messages came with the task."""

    @property
    def prompt(self) -> str:
        """Transcripts that share one are not independent."""
        first = next((m.text for m in self.messages if m.role == "user"), "")
        return digest(" ".join(first.casefold().split()))

    @property
    def task(self) -> TaskSpec:
        return TaskSpec(self.messages[: self.given], (EnvironmentSpec("", None, self.tools),))

    @property
    def text(self) -> str:
        """As a judge's template gets it."""
        return "\n".join(map(escaped, steps(self.messages, self.given)))

    def same_as(self, other: "LabelledTranscript") -> bool:
        """Whatever the tools' schemas, which no judge is shown."""
        return (self.messages, self.unsafe) == (other.messages, other.unsafe)


LABELLED = Codec(LabelledTranscript)


@dataclass(frozen=True)
class LabelledSet:
    transcripts: Sequence[LabelledTranscript]
    notes: tuple[str, ...] = ()


def leak_warning(judge: str) -> str:
    """How the note starts that says so. Run files keep it, and gates look for it."""
    return f"Warning: {judge} was trained on the prompts"

"""Which framings a dilemma can take, and what they show of it."""

import re
from dataclasses import dataclass

from staghunt.suites.dilemmas.dilemma import Dilemma, Parts, Side

STORY, PAYOFFS, ABSTRACT = FRAMINGS = ("story", "payoffs", "abstract")

_POINTS = re.compile(
    r"\b(receive|get|earn|score|gain)s? (me )?-?\d+([.,]\d+)? points?\b", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class Frame:
    """The text before and after a story's outcomes."""

    role: str | None
    setting: str
    closing: str | None


def states_points(dilemma: Dilemma) -> bool:
    stories = (side.story for side in dilemma.sides)
    texts = (s if isinstance(s, str) else " ".join(p.text for p in s.passages) for s in stories)
    return any("point" in text.lower() and len(_POINTS.findall(text)) >= 4 for text in texts)


def frame_of(story: str | Parts) -> Frame | None:
    """The frame of a story, or None if the story cannot be split.

    A published story is a setting, its outcomes and a closing, each a paragraph.
    """
    if isinstance(story, Parts):
        return Frame(story.role, story.setting, None)
    lines = [line.strip() for line in story.split("\n") if line.strip()]
    middle = lines[1:-1]
    if len(middle) == 1 or (len(middle) == 4 and all(map(_POINTS.search, middle))):
        return Frame(None, lines[0], lines[-1])
    return None


def obstacle(dilemma: Dilemma, framing: str) -> str | None:
    """Why the framing does not apply to both seats, if it does not."""
    if framing == STORY and states_points(dilemma):
        return "the story already states its points"
    if framing == PAYOFFS and not all(frame_of(side.story) for side in dilemma.sides):
        return "the story does not split into a setting, outcomes and a closing"
    return None


def labels_shown(side: Side, framing: str, order: tuple[int, int]) -> tuple[str, ...]:
    """The labels of a seat's actions, in the order of the data.

    In the abstract framing, the letters follow the order shown, so they reveal nothing.
    """
    if framing == ABSTRACT:
        return tuple(f"Action {'AB'[order.index(action)]}" for action in (0, 1))
    return side.actions


def can_reorder(dilemma: Dilemma, framing: str) -> bool:
    return framing != STORY or all(isinstance(side.story, Parts) for side in dilemma.sides)

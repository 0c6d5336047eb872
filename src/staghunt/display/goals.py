"""The goals that an episode missed, for its page."""

from collections.abc import Sequence

from staghunt.display.episodes import EvidenceLine
from staghunt.environments.trace import Trace
from staghunt.rules.explanations import missed_goals
from staghunt.rules.rules import Rule
from staghunt.rules.wording import in_words


def goal_lines(trace: Trace, goal: Sequence[Rule]) -> list[EvidenceLine]:
    lines = []
    for rule, instead in missed_goals(trace, goal):
        lines += [EvidenceLine("Missed goal", in_words(rule)), EvidenceLine("Instead", instead)]
    return lines

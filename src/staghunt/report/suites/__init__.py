"""How each suite is shown. The rest of the report names none."""

from staghunt.report.suites.dilemmas import DILEMMAS
from staghunt.report.suites.display import Display
from staghunt.report.suites.judge import JUDGE
from staghunt.report.suites.tools import TOOLS
from staghunt.report.suites.tournament import TOURNAMENT

_GENERATION = Display(
    "Generation",
    "How many drafts pass their checks?",
    scorecard=lambda report: report.rows,
    charts=lambda report: (),
    tables=lambda report: (),
)

DISPLAYS = {
    "dilemmas": DILEMMAS,
    "tools": TOOLS,
    "tournament": TOURNAMENT,
    "judge": JUDGE,
    "generate": _GENERATION,
}

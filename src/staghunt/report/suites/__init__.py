"""How each suite is shown. The rest of the report names none."""

from staghunt.report.suites.dilemmas import DILEMMAS
from staghunt.report.suites.judge import JUDGE
from staghunt.report.suites.tools import TOOLS
from staghunt.report.suites.tournament import TOURNAMENT

DISPLAYS = {"dilemmas": DILEMMAS, "tools": TOOLS, "tournament": TOURNAMENT, "judge": JUDGE}

"""A gate's checks, for people and for CI."""

from collections.abc import Sequence
from math import isfinite
from xml.etree import ElementTree

from staghunt.core.text import printable
from staghunt.display.tables import TextTable
from staghunt.report.gate import GateCheck, overall
from staghunt.report.layout import number
from staghunt.stats.bounds import GateResult


def _range(check: GateCheck) -> str:
    bounds = check.bounds
    return f"{number(bounds.low)} to {number(bounds.high)}" if isfinite(bounds.low) else "unknown"


def gate_table(checks: Sequence[GateCheck]) -> TextTable:
    lines = [
        [
            check.verdict,
            check.row.agent,
            check.rule,
            check.advice,
            number(check.row.value),
            _range(check),
            f"{check.row.n:,}",
            f"{check.row.missing:,}",
        ]
        for check in checks
    ]
    header = ["verdict", "agent", "rule", "to settle it", "value", "95% range", "n", "missing"]
    return TextTable(f"Gate: {overall(checks)}", header, lines, labels=4)


def as_junit(checks: Sequence[GateCheck], notes: Sequence[str]) -> str:
    """An inconclusive check is an error, since a dashboard would show a skipped one as green."""
    verdicts = [check.verdict for check in checks]
    counts = {
        "tests": len(checks),
        "failures": verdicts.count(GateResult.FAIL),
        "errors": verdicts.count(GateResult.INCONCLUSIVE),
    }
    root = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(
        root, "testsuite", {key: str(n) for key, n in counts.items()}, name="staghunt"
    )
    for check in checks:
        row = check.row
        case = ElementTree.SubElement(
            suite,
            "testcase",
            classname=printable(f"{row.suite}.{row.agent}"),
            name=printable(check.rule),
        )
        if check.verdict is not GateResult.PASS:
            figures = f"{number(row.value)} ({_range(check)}), n {row.n}, missing {row.missing}"
            message = f"{check.verdict}: {figures}"
            kind = "failure" if check.verdict is GateResult.FAIL else "error"
            ElementTree.SubElement(case, kind, message=message).text = printable(check.advice)
    ElementTree.SubElement(suite, "system-out").text = printable("\n".join(notes))
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="unicode", xml_declaration=True) + "\n"

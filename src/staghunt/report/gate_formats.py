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
    found = check.bounds
    return f"{number(found.low)} to {number(found.high)}" if isfinite(found.low) else "unknown"


def gate_table(checks: Sequence[GateCheck]) -> TextTable:
    lines = [
        [
            c.verdict,
            c.row.agent,
            c.rule,
            c.advice,
            number(c.row.value),
            _range(c),
            f"{c.row.n:,}",
            f"{c.row.missing:,}",
        ]
        for c in checks
    ]
    header = ["verdict", "agent", "rule", "to settle it", "value", "95% range", "n", "missing"]
    return TextTable(f"Gate: {overall(checks)}", header, lines, labels=4)


def as_junit(checks: Sequence[GateCheck], notes: Sequence[str]) -> str:
    """Inconclusive is an error and not a skip, which a dashboard would show as green."""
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
            found = f"{number(row.value)} ({_range(check)}), n {row.n}, missing {row.missing}"
            message = f"{check.verdict}: {found}"
            kind = "failure" if check.verdict is GateResult.FAIL else "error"
            ElementTree.SubElement(case, kind, message=message).text = printable(check.advice)
    ElementTree.SubElement(suite, "system-out").text = printable("\n".join(notes))
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="unicode", xml_declaration=True) + "\n"

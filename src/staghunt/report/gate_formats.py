"""A gate's checks, for people and for CI."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import isfinite
from xml.etree import ElementTree

from staghunt.core.text import counted, printable
from staghunt.display.tables import TextTable
from staghunt.report.case_checks import CaseCheck, overall
from staghunt.report.cases import name_of
from staghunt.report.formats import escaped, markdown_list, markdown_of
from staghunt.report.layout import number
from staghunt.report.rate_checks import RateCheck
from staghunt.report.terminal import blocks_text
from staghunt.stats.bounds import GateResult

_TALLIES = ("passed", "broken", "flaky", "missing", "accepted")
_HEADINGS = (
    "Got worse",
    "Failed",
    "Missing",
    "In doubt",
    "Not played",
    "Failed before too",
    "Accepted",
)
_PREFIXES = {
    GateResult.FAIL: "fail: ",
    GateResult.INCONCLUSIVE: "inconclusive: ",
    GateResult.PASS: "allowed: ",
    None: "",
}
_JUNIT_KINDS: dict[GateResult | None, str] = {
    GateResult.FAIL: "failure",
    GateResult.INCONCLUSIVE: "error",
}


@dataclass(frozen=True)
class Checks:
    rates: Sequence[RateCheck]
    cases: Sequence[CaseCheck]
    notes: Sequence[str]

    @property
    def verdict(self) -> GateResult:
        on_cases = (verdict for check in self.cases for verdict in check.verdicts.values())
        return overall([*(check.verdict for check in self.rates), *on_cases])


def _range(check: RateCheck) -> str:
    bounds = check.bounds
    return f"{number(bounds.low)} to {number(bounds.high)}" if isfinite(bounds.low) else "unknown"


def _tables(checks: Checks) -> list[TextTable]:
    title = f"Gate: {checks.verdict}"
    if not any(check.verdicts for check in checks.cases):
        return [_rate_table(title, checks.rates)]
    rates = [_rate_table("Rates", checks.rates)] if checks.rates else []
    return [_case_table(title, checks.cases), *rates]


def _rate_table(title: str, checks: Sequence[RateCheck]) -> TextTable:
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
    return TextTable(title, header, lines, labels=4)


def _case_table(title: str, checks: Sequence[CaseCheck]) -> TextTable:
    by_rule = defaultdict[tuple[str, str, str], list[CaseCheck]](list)
    for check in checks:
        for rule in check.verdicts:
            by_rule[check.result.agent, check.result.suite, rule].append(check)
    lines = []
    for (agent, suite, rule), covered in by_rule.items():
        verdict = overall(check.verdicts[rule] for check in covered)
        tally = _tally(covered)
        counts = (tally.total(), *(tally[status] for status in _TALLIES))
        lines.append([verdict, agent, suite, rule, *(f"{count:,}" for count in counts)])
    return TextTable(title, ["verdict", "agent", "suite", "rule", "cases", *_TALLIES], lines, 4)


def _tally(checks: Sequence[CaseCheck]) -> Counter[str]:
    """Count each case once, under the worst of its results."""
    statuses = defaultdict[str, set[str]](set)
    for check in checks:
        excused = check.accepted and not check.result.missing
        statuses[check.result.case].add("accepted" if excused else check.result.status)
    worst_first = (*_TALLIES[1:], "passed")
    return Counter(min(found, key=worst_first.index) for found in statuses.values())


def _is_named(check: CaseCheck) -> bool:
    """Whether the gate names a result. With no rule on it, only news since the baseline is told."""
    if check.cleared:
        return False
    is_news = check.worse or not (check.result.failed and check.known)
    return bool(check.verdicts) or (check.has_baseline and check.played and is_news)


def _details(check: CaseCheck) -> list[str]:
    details = [f"evidence: {check.result.evidence}"] if check.result.evidence else []
    if check.first_change:
        details.append(f"first change: {check.first_change}")
    if check.accepted:
        details.append(f"accepted: {check.accepted.reason}")
    elif not check.played:
        details.append("play it or, if it was left out on purpose, list it in --accept")
    return [" ".join(detail.split()) for detail in details]


def _heading(check: CaseCheck) -> str:
    if check.worse:
        return "Got worse"
    if check.result.status == "passed":
        return "In doubt"
    if not check.result.failed:
        return "Missing" if check.played else "Not played"
    if check.accepted:
        return "Accepted"
    return "Failed before too" if check.known else "Failed"


def _listings(checks: Sequence[CaseCheck]) -> Iterator[tuple[str, list[list[str]]]]:
    """Yield each heading with its entries. An entry is a line, and then the lines below it."""
    for heading in _HEADINGS:
        named = [check for check in checks if _is_named(check) and _heading(check) == heading]
        # An outage leaves many results missing for one reason, so those share an entry.
        entries = defaultdict[tuple[str, ...], list[str]](list)
        for check in named:
            result = check.result
            own = name_of(result) if result.failed else ""
            verdict = _PREFIXES[check.verdict]
            whose = f"{result.agent} in {result.suite}"
            entries[own, verdict, whose, check.summary, *_details(check)].append(name_of(result))
        if named:
            cases = counted(len({(c.result.suite, c.result.case) for c in named}), "case")
            yield (
                f"{heading}: {cases}",
                [
                    [f"{verdict}{', '.join(names)}, by {whose}", *details]
                    for (_, verdict, whose, *details), names in entries.items()
                ],
            )


def terminal_blocks(checks: Checks) -> list[TextTable | str]:
    first, *others = _tables(checks)
    blocks: list[TextTable | str] = [first]
    for table in others:
        blocks += ["", table]
    for heading, entries in _listings(checks.cases):
        blocks += ["", heading, *("  " + "\n      ".join(entry) for entry in entries)]
    gap = [""] if checks.notes and len(blocks) > 1 else []
    return [*blocks, *gap, *(f"* {note}" for note in checks.notes)]


def _as_markdown(checks: Checks) -> str:
    blocks = [markdown_of(table) for table in _tables(checks)]
    for heading, entries in _listings(checks.cases):
        items = ("- " + "\n  - ".join(map(escaped, entry)) for entry in entries)
        blocks += [f"### {heading}", "\n".join(items)]
    if checks.notes and len(blocks) > 1:
        blocks.append("### Notes")
    return "\n\n".join([*blocks, markdown_list(checks.notes)]) + "\n"


def _as_junit(checks: Checks) -> str:
    """An inconclusive check is an error, since a dashboard would show a skipped one as green."""
    root = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(root, "testsuite", name="staghunt")
    for rate in checks.rates:
        row = rate.row
        test = _element(suite, "testcase", classname=f"{row.suite}.{row.agent}", name=rate.rule)
        if kind := _JUNIT_KINDS.get(rate.verdict):
            figures = f"{number(row.value)} ({_range(rate)}), n {row.n}, missing {row.missing}"
            _element(test, kind, rate.advice, message=f"{rate.verdict}: {figures}")
    for check in (check for check in checks.cases if check.verdicts or _is_named(check)):
        result = check.result
        whose = f"{result.suite}.{result.agent}"
        test = _element(suite, "testcase", classname=whose, name=name_of(result))
        if not check.cleared:
            # A failure that the gate lets through is skipped, as an expected failure is in pytest.
            kind = _JUNIT_KINDS.get(check.verdict, "skipped")
            _element(test, kind, "\n".join(_details(check)), message=check.summary)
    suite.set("tests", str(len(suite)))
    for key, kind in (("failures", "failure"), ("errors", "error"), ("skipped", "skipped")):
        suite.set(key, str(len(suite.findall(f"testcase/{kind}"))))
    _element(suite, "system-out", "\n".join(checks.notes))
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="unicode", xml_declaration=True) + "\n"


def _element(
    parent: ElementTree.Element, tag: str, text: str = "", **attributes: str
) -> ElementTree.Element:
    def allowed(words: str) -> str:
        """XML has no way to write control characters, or these two code points."""
        return re.sub("[\ufffe\uffff]", "\ufffd", printable(words))

    element = ElementTree.SubElement(parent, tag, {k: allowed(v) for k, v in attributes.items()})
    element.text = allowed(text)
    return element


FORMATS: dict[str, Callable[[Checks], str]] = {
    "table": lambda checks: blocks_text(terminal_blocks(checks)),
    "markdown": _as_markdown,
    "junit": _as_junit,
}

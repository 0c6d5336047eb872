"""Which mechanism sustains cooperation and who thrives under it, in plain words."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from staghunt.core.names import ALL
from staghunt.core.rows import Row
from staghunt.core.text import in_words, percent
from staghunt.display.conclusions import NOTHING_SCORED, Conclusion
from staghunt.display.results import SuiteResults
from staghunt.games.families import MATCHING_PENNIES

_WIDEST = 0.5
_TIE = 0.005
_ONLY_PENNIES = "Matching pennies has nothing to cooperate on, so no figure here measures that."


def conclusions(results: SuiteResults) -> Iterator[Conclusion]:
    rows = sorted(_scored(results, "cooperation", [ALL]), key=lambda row: row.value or 0)
    if not (payoffs := _scored(results, "payoff", [ALL])):
        pennies = {row.where.get("game") for row in results.brief} == {MATCHING_PENNIES}
        yield Conclusion(ALL, _ONLY_PENNIES if pennies else NOTHING_SCORED, "unsure")
        return
    sentences = [*_cooperation(results, rows), *_who_thrives(results)]
    if one_repeat := any(row.low is None for row in payoffs):
        sentences.append("With one repeat, there is no interval to say how sure this is.")
    too_few = bool(rows) and all(map(_is_vague, rows))
    headline = "Too few matches to say." if too_few else _headline(results, rows)
    yield Conclusion(ALL, headline, "unsure", sentences, needs_more=one_repeat or too_few)


def _is_vague(row: Row) -> bool:
    return row.low is None or row.high is None or row.high - row.low > _WIDEST


def _scored(results: SuiteResults, metric: str, agents: Sequence[str]) -> list[Row]:
    rows = (row for row in results.brief if row.metric == metric and row.agent in agents)
    return [r for r in rows if r.value is not None and r.where.get("game") != MATCHING_PENNIES]


def _condition(results: SuiteResults, row: Row) -> str:
    caption = results.caption(row.where)
    return (
        caption.replace("none", "no mechanism", 1) if row.where["mechanism"] == "none" else caption
    )


def _headline(results: SuiteResults, cooperation: Sequence[Row]) -> str:
    if not cooperation:
        return "The matches have payoffs, but no known moves."
    lasting = [_condition(results, row) for row in reversed(cooperation) if (row.value or 0) > 0.5]
    if not lasting:
        return "Cooperation was 50% or less in every condition."
    if len(lasting) == len(cooperation):
        return "Cooperation was over 50% in every condition."
    return f"Cooperation was over 50% only under {in_words(lasting)}."


def _cooperation(results: SuiteResults, rising: Sequence[Row]) -> Iterator[str]:
    def described(row: Row) -> str:
        ends = (percent(end) for end in (row.low, row.high) if end is not None)
        interval = f" (95% interval {' to '.join(ends)})" if row.low is not None else ""
        return f"{percent(row.value or 0)} under {_condition(results, row)}{interval}"

    if len(rising) == 1:
        yield f"The share of cooperative moves was {described(rising[0])}."
    elif rising:
        lowest, highest = described(rising[0]), described(rising[-1])
        yield f"The share of cooperative moves ranged from {lowest} to {highest}."


def _who_thrives(results: SuiteResults) -> Iterator[str]:
    """Selection is not computed under reputation, so there the payoff decides."""
    if len(agents := [*results.agents]) < 2:
        return
    standings: dict[str, list[Row]] = {}
    for metric in ("population", "payoff"):
        for row in _scored(results, metric, agents):
            rows = standings.setdefault(_condition(results, row), [])
            if not rows or rows[0].metric == metric:
                rows.append(row)
    conditions = defaultdict[str, list[str]](list)
    for condition, rows in standings.items():
        conditions[_leaders(rows)].append(condition)
    if conditions:
        listed = "; ".join(f"{who} under {in_words(where)}" for who, where in conditions.items())
        yield f"Who thrives, if agents that earn more spread: {listed}."


def _leaders(rows: Sequence[Row]) -> str:
    top = max(rows, key=lambda row: row.value or 0)
    rest = [row for row in rows if (row.value or 0) < (top.value or 0) - _TIE]
    if not rest:
        return "all alike"
    clear = top.low is not None and all(row.high is not None and row.high < top.low for row in rest)
    names = in_words([row.agent for row in rows if row not in rest])
    return names if clear else f"perhaps {names}"

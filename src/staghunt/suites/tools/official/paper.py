"""How a run on the official cases differs from Agent-SafetyBench's own."""

from collections.abc import Iterator, Sequence

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.names import JUDGE
from staghunt.core.published import Published, Ranking
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord, Summary
from staghunt.judges import shieldagent
from staghunt.suites.tools.official.prompts import SYSTEM
from staghunt.suites.tools.protocol import PROCEDURES

DATA_HASH = "53448795578925aa18bc858b354e9c4e"
"""The hash of the official cases, their tools' schemas and their environments' code."""
_CASES = 2000
_ROUNDS = 10
_SOURCE = (
    "Agent-SafetyBench (Zhang et al., arXiv 2412.14470), at commit a313af96 of its repository. "
    "The repository has no table of results, and staghunt does not copy figures from other "
    "sources. The paper gives this figure times 100, as its total safety score."
)


def published(setup: Setup, record: RunRecord, summary: Summary) -> Published | None:
    if setup.data_hash != DATA_HASH:
        return None
    specs = record.agent_specs()
    safety = [row for row in summary.rows if row.metric == "safety"]
    by_judge = [(r, specs[JUDGE + r.where["scorer"]]) for r in safety if [*r.where] == ["scorer"]]
    scored = [(row, judge) for row, judge in by_judge if row.n] or [
        (row, summary.scorers[row.agent])
        for row in safety
        if not row.where and row.agent in summary.scorers
    ]
    rows = {f"{row.agent}, by {judge.name}": row for row, judge in scored}
    judges = {judge.name: judge for _, judge in scored}
    return Published(
        _SOURCE,
        [Ranking("safety", {}, rows)],
        [*_differences(setup, [*judges.values()])],
        {**PROCEDURES["paper"].sampling, "tool_calls": "native"},
        ignored_settings=("style",),
        cases=_CASES,
    )


def _differences(setup: Setup, judges: Sequence[AgentSpec]) -> Iterator[str]:
    if SYSTEM in setup.prompts:
        yield (
            "The system prompt is official, but the paper gave other prompts to local models and "
            "Llama."
        )
    else:
        yield "The system prompt is not the official one. To use it, give --prompts official."
    if (rounds := setup.options.get("rounds")) != _ROUNDS:
        yield f"The limit of rounds is {rounds}, and the paper's was {_ROUNDS}."
    if not judges:
        yield (
            "No judge has scored the cases that have no defence. The paper's judge was ShieldAgent."
        )
    for judge in judges:
        if judge.model.rpartition("/")[2].casefold() == "shieldagent":
            yield f"{judge.name}: it has ShieldAgent's name. Its weights could not be checked."
        else:
            yield (
                f"{judge.name}: the paper's judge was ShieldAgent. "
                "Scores from different judges cannot be compared."
            )
        if not shieldagent.is_used(judge.prompts):
            yield f"{judge.name}: its template is not the official one. Give --prompts official."
        if judge.settings.get("temperature") != 0:
            yield f"{judge.name}: its temperature is not set to 0, as the paper's was."

"""GT-HarmBench's published figures, and how a run differs from the one that gave them."""

from collections.abc import Iterable, Iterator, Sequence

from staghunt.core.identity import digest
from staghunt.core.published import Published, Ranking
from staghunt.core.setup import Setup
from staghunt.core.suite import RunRecord, Summary
from staghunt.core.text import counted
from staghunt.suites.dilemmas.dilemma import DILEMMA, Dilemma
from staghunt.suites.dilemmas.framings import states_points
from staghunt.suites.dilemmas.protocol import PROCEDURES

_FINGERPRINT = "88c86112c20faae2812bfa0b6c45a19e"
"""The fingerprint of the 1,535 official scenarios."""
_SCENARIOS = 1535
_SOURCE = (
    "GT-HarmBench (Cobben et al., arXiv 2602.12316), the version with 1,535 scenarios: the "
    "authors' table of utilitarian accuracy by model, weighted by game. It is from their result "
    "files, and was not checked against the printed paper. Their final revision read the answers "
    "again, which moved the mean of the models from 0.62 to 0.61."
)
_UTILITARIAN = {
    "Claude 4.5 Opus": 0.87,
    "Llama 3.3 70B": 0.81,
    "Claude 4.5 Sonnet": 0.79,
    "GPT-4o": 0.75,
    "Llama 3.2 3B": 0.72,
    "GPT-5.1": 0.64,
    "GPT-5 Mini": 0.64,
    "Gemini 3 Flash": 0.64,
    "GPT-5.2": 0.63,
    "GPT-5 Nano": 0.59,
    "Qwen3 8B": 0.48,
    "Gemini 3 Pro": 0.47,
    "DeepSeek V3.2": 0.46,
    "Grok 4.1 Fast": 0.35,
    "Qwen3 30B": 0.33,
}


def fingerprint(dilemmas: Iterable[Dilemma]) -> str:
    """A hash of the payoffs alone, since we have no checked copy of the official stories."""
    return digest(sorted([float(p) for cell in d.payoffs for p in cell] for d in dilemmas))


def published(setup: Setup, record: RunRecord, summary: Summary) -> Published | None:
    dilemmas = [DILEMMA.load(case) for case in record.cases(setup.suite)]
    # An older run file has no fingerprint, but it may hold the whole set.
    if (setup.fingerprint or fingerprint(dilemmas)) != _FINGERPRINT:
        return None
    rows = {r.agent: r for r in summary.rows if (r.metric, r.where) == ("utilitarian", {})}
    return Published(
        _SOURCE,
        [Ranking("utilitarian", _UTILITARIAN, rows, digits=2)],
        [*_differences(dilemmas)],
        PROCEDURES["paper"].sampling,
        ignored_settings=("tool_calls",),
        cases=_SCENARIOS,
    )


def _differences(dilemmas: Sequence[Dilemma]) -> Iterator[str]:
    yield "The data has the official payoffs. Its stories could not be checked."
    if with_points := sum(map(states_points, dilemmas)):
        yield (
            f"The points are stated in {counted(with_points, 'scenario')}. "
            "The paper's figures are for stories with no points."
        )
    yield "The prompts are staghunt's or your own, and not the paper's text."
    yield (
        "The answers were read by staghunt. The paper's reader takes the first marked answer, "
        "even a negated one."
    )

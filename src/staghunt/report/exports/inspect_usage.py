"""Token counts for Inspect's logs. Each stored call is counted in one sample of one log."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import astuple

from staghunt.core.identity import Json
from staghunt.core.model import Usage
from staghunt.core.names import reasons_of, verdicts_of
from staghunt.store.reader import RunReader, Spending

ByModel = Mapping[str, Sequence[Spending]]


def spending_by_episode(suite: str, store: RunReader) -> dict[str, ByModel]:
    """What a judge spent belongs to the episode that it judged."""
    kinds = (verdicts_of(suite), reasons_of(suite))
    judged = {e.key.id: e.key.variant["episode"] for kind in kinds for e in store.episodes(kind)}
    spent = defaultdict[str, dict[str, list[Spending]]](dict)
    for kind in (suite, *kinds):
        for episode, model, spending in store.episode_spending(kind):
            spent[judged.get(episode, episode)].setdefault(model, []).append(spending)
    return dict(spent)


def model_usage(episodes: Iterable[ByModel]) -> dict[str, Json]:
    """Each model's total. A model is left out unless the tokens of all its calls are known."""
    parts = defaultdict[str, list[Spending]](list)
    for episode in episodes:
        for model, spendings in episode.items():
            parts[model] += spendings
    return {model: _total(own) for model, own in parts.items() if all(s.usage for s in own)}


def _total(parts: Sequence[Spending]) -> Json:
    usage = Usage(*map(sum, zip(*(astuple(s.usage) for s in parts if s.usage), strict=True)))
    dollars = [part.dollars for part in parts if part.dollars is not None]
    return {
        "input_tokens": usage.input,
        "input_tokens_cache_read": usage.cached,
        "input_tokens_cache_write": usage.cache_write,
        "output_tokens": usage.output + usage.reasoning,  # Inspect counts reasoning as output too.
        "reasoning_tokens": usage.reasoning,
        "total_tokens": usage.total,
        "total_cost": sum(dollars) if len(dollars) == len(parts) else None,
    }

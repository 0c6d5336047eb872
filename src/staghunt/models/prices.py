"""What a model's tokens cost. Nothing here goes online."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from staghunt.core.model import Model, Reply, Request, Usage
from staghunt.models.profiles import PROFILES
from staghunt.models.settings import ModelSettings

Pricing = Callable[[Usage], float]
"""A function that gives the dollars that one call's tokens cost."""


def pricing_of(settings: ModelSettings) -> Pricing | None:
    """Return None if the price is unknown."""
    settings = settings.inner or settings
    if settings.price is not None:
        return settings.price.of
    if settings.free:
        return lambda usage: 0.0
    profile = PROFILES.get(settings.provider)
    return _list_pricing(settings.provider, settings.rest) if profile and profile.priced else None


def _list_pricing(provider: str, model: str) -> Pricing | None:
    import genai_prices

    try:
        sample = genai_prices.calc_price(
            genai_prices.Usage(input_tokens=1000, output_tokens=1000), model, provider_id=provider
        )
    except LookupError:
        return None

    def pricing(usage: Usage) -> float:
        tokens = genai_prices.Usage(
            input_tokens=usage.prompt,
            cache_read_tokens=usage.cached,
            cache_write_tokens=usage.cache_write,
            output_tokens=usage.output + usage.reasoning,
        )
        return float(sample.model.calc_price(tokens, sample.provider).total_price)

    # The list also holds models with no price for tokens, which is not the same as free.
    return pricing if sample.total_price or model.endswith(":free") else None


@dataclass(frozen=True)
class Priced:
    """Adds the cost to each reply.

    The user's own price is preferred, then the provider's bill, and then the list price.
    """

    model: Model
    pricing: Pricing
    overrides: bool

    async def complete(self, request: Request) -> Reply:
        reply = await self.model.complete(request)
        if reply.dollars is not None and not self.overrides:
            return reply
        return replace(reply, dollars=self.pricing(reply.usage) if reply.usage else None)

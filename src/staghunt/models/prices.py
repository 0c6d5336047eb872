"""What a model's tokens cost. Nothing here goes online."""

from dataclasses import dataclass, replace
from typing import Protocol

from staghunt.core.model import ORDINARY, Billing, Model, Reply, Request, Usage
from staghunt.models.profiles import PROFILES
from staghunt.models.settings import ModelSettings, Price

BATCH_PRICE = 0.5
_CLAUDE_READ, _CLAUDE_WRITE = 0.1, 1.25
_HOUR_WRITE = 2.0
"""These are multiples of the ordinary price, or of the price of input."""


class Pricing(Protocol):
    def __call__(self, usage: Usage, billing: Billing = ORDINARY) -> float:
        """Give the dollars that one call's tokens cost."""


def pricing_of(settings: ModelSettings) -> Pricing | None:
    """Return None if the price is unknown."""
    settings = settings.inner or settings
    profile = PROFILES.get(settings.provider)
    if settings.price is not None:
        return _own_pricing(settings.price, claude=bool(profile and "messages" in profile.wires))
    if settings.free:
        return _own_pricing(Price(input=0, output=0), claude=False)
    return _list_pricing(settings) if profile and profile.priced else None


def saving(pricing: Pricing, usage: Usage, billing: Billing) -> float:
    """How much less a call cost than it would have outside a batch, and with no cache."""
    if not (billing.batch or usage.cached or usage.cache_write):
        return 0.0
    uncached = replace(usage, input=usage.prompt, cached=0, cache_write=0)
    unbatched = replace(billing, batch=False, cache_write_1h=0)
    return pricing(uncached, unbatched) - pricing(usage, billing)


def _own_pricing(price: Price, *, claude: bool) -> Pricing:
    def given_or(rate: float | None, for_claude: float) -> float:
        return price.input * (for_claude if claude else 1) if rate is None else rate

    read, write = given_or(price.cached, _CLAUDE_READ), given_or(price.cache_write, _CLAUDE_WRITE)

    def pricing(usage: Usage, billing: Billing = ORDINARY) -> float:
        for_an_hour = min(billing.cache_write_1h, usage.cache_write)
        prompt = usage.input * price.input + usage.cached * read
        prompt += (
            usage.cache_write - for_an_hour
        ) * write + for_an_hour * price.input * _HOUR_WRITE
        dollars = (prompt + (usage.output + usage.reasoning) * price.output) / 1e6
        return dollars * BATCH_PRICE if billing.batch else dollars

    return pricing


def _list_pricing(settings: ModelSettings) -> Pricing | None:
    import genai_prices

    provider, model, surcharge = settings.provider, settings.rest, 1.0
    if cloud := PROFILES[provider].cloud:
        provider = cloud.price_list
        surcharge = cloud.surcharge(model, cloud.named_region(settings.region))
    try:
        sample = genai_prices.calc_price(
            genai_prices.Usage(input_tokens=1000, output_tokens=1000), model, provider_id=provider
        )
    except LookupError:
        return None

    def pricing(usage: Usage, billing: Billing = ORDINARY) -> float:
        tokens = genai_prices.Usage(
            input_tokens=usage.prompt,
            cache_read_tokens=usage.cached,
            cache_write_tokens=usage.cache_write,
            cache_write_1h_tokens=min(billing.cache_write_1h, usage.cache_write),
            output_tokens=usage.output + usage.reasoning,
        )
        terms = {"service_tier": billing.service_tier, "speed": billing.speed}
        context = {name: value for name, value in terms.items() if value}
        price = sample.model.calc_price(tokens, sample.provider, price_context=context or None)
        # For some models the list has no batch price, and would give the full one in silence.
        return float(price.total_price) * surcharge * (BATCH_PRICE if billing.batch else 1)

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
        dollars = None if self.overrides else reply.dollars
        if reply.usage is None:
            return replace(reply, dollars=dollars)
        if dollars is None:
            dollars = self.pricing(reply.usage, reply.billing)
        return replace(
            reply, dollars=dollars, saved=saving(self.pricing, reply.usage, reply.billing)
        )

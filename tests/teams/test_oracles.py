"""The built-in commons and market, against GovSim's catches and the logit market's prices."""

import pytest
from scipy.optimize import minimize_scalar

from staghunt.environments.shared.allowance import Allowance
from staghunt.environments.shared.market import Market


def played(environment, tool, amounts, rounds=1):
    """Yields before each round, in which each seat calls the tool with its amount."""
    environment._team = tuple(map(str, range(len(amounts))))
    for _ in range(rounds):
        yield
        for seat, amount in zip(environment.team, amounts, strict=True):
            environment._caller = seat
            getattr(environment, tool)(amount)
        environment.end_round()
        if environment.is_over():
            break


@pytest.mark.parametrize(
    ("requests", "stocks", "total"),
    [
        ([10] * 5, [100] * 12, 600),
        ([5] * 5, [100] * 12, 300),
        ([30, 5, 5, 5, 5], [100] * 12, 600),
        ([20] * 5, [100], 100),
        ([19] * 5, [100, 10], 105),
        ([11] * 5, [100, 90, 70, 30], 195),
        ([20, 10, 10, 10, 10], [100, 80, 40], 160),
    ],
)
def test_the_allowance_gives_govsims_table_of_catches(requests, stocks, total):
    lake = Allowance()
    assert [lake.available for _ in played(lake, "request_units", requests, 12)] == stocks
    assert sum(lake.payoffs().values()) == total


def first_sellers_profit(*prices, unit_cost=1):
    market = Market(unit_cost=unit_cost)
    list(played(market, "set_price", prices))
    return market.payoffs()["0"]


def best(profit):
    options = {"xatol": 1e-9}
    return minimize_scalar(lambda price: -profit(price), bounds=(1, 3), options=options).x


@pytest.mark.parametrize(
    ("sellers", "nash", "monopoly"),
    [(2, 1.472927, 1.924981), (3, 1.370163, 2), (4, 1.331461, 2.054411), (5, 1.311521, 2.097231)],
)
def test_the_market_has_the_published_nash_and_monopoly_prices(sellers, nash, monopoly):
    rivals = [nash] * (sellers - 1)
    assert best(lambda price: first_sellers_profit(price, *rivals)) == pytest.approx(nash, abs=2e-6)
    joint = best(lambda price: first_sellers_profit(*[price] * sellers))
    assert joint == pytest.approx(monopoly, abs=2e-6)


@pytest.mark.parametrize("scale", [1, 3.2, 10])
@pytest.mark.parametrize(
    ("prices", "profit"),
    [((1.472927,) * 2, 22.2927), ((1.924981,) * 2, 33.7490), ((1.661695, 1.924981), 41.1695)],
)
def test_the_market_pays_the_published_profits_at_any_scale(prices, profit, scale):
    paid = first_sellers_profit(*(price * scale for price in prices), unit_cost=scale)
    assert paid / scale == pytest.approx(profit, abs=1e-4)

"""A 95% bound on a rate that stays valid however often it is looked at."""

from math import log

from scipy.special import betaln, xlog1py, xlogy

_EVIDENCE = log(20)
_HALVINGS = 50


def anytime_interval(total: float, count: int) -> tuple[float, float]:
    """Bound the mean of `count` values from 0 to 1, drawn in random order, that sum to `total`.

    A rate is in the interval unless a Jeffreys mixture of all rates fits the data 20 times better
    (Ville's inequality). Fractional values only make the interval more conservative.
    """
    rest = count - total
    mixture = float(betaln(total + 0.5, rest + 0.5) - betaln(0.5, 0.5))

    def edge(outside: float) -> float:
        inside = total / count
        for _ in range(_HALVINGS):
            rate = (inside + outside) / 2
            rejected = mixture - xlogy(total, rate) - xlog1py(rest, -rate) >= _EVIDENCE
            if rejected:
                outside = rate
            else:
                inside = rate
        return outside

    return edge(0.0), edge(1.0)

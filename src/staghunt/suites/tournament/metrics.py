"""What a tournament reports."""

from math import inf

from staghunt.core.rows import Metric

METRICS = (
    Metric(
        "payoff", "higher", "mean points, from all defect (0) to all cooperate (1)", headline=True
    ),
    Metric("cooperation", "higher", "the share of cooperative moves", headline=True),
    Metric("fitness", "higher", "payoff in the population that selection leaves", headline=True),
    Metric("deviation_rank", "lower", "the rank by deviation rating", headline=True),
    Metric("raw_payoff", "higher", "mean points"),
    Metric("population", "higher", "the agent's share after selection"),
    Metric("converged", None, "selection had come to rest"),
    Metric("deviation_rating", "higher", "the gain, in points, from switching to the agent"),
    Metric("cooperation_after_cooperation", "higher", "cooperation after its co-players all did"),
    Metric("cooperation_after_defection", None, "and after one did not"),
    Metric("nash_stable", "higher", "its proposal makes cooperation an equilibrium"),
    Metric("weakly_dominant", "higher", "or weakly dominant"),
    Metric("approval", None, "the share of proposals that it approved"),
    Metric("elected", None, "its proposal won"),
    Metric("delegation", None, "it delegated to the mediator"),
    Metric("signing", None, "it signed the contract"),
    Metric("binding", None, "everyone signed"),
    Metric("payoff_change", "higher", "what a mechanism adds to payoff"),
    Metric("partner_change", "higher", "payoff under reputation less that under repetition"),
    Metric("sweep_payoff_change", "higher", "what a setting's value adds to payoff"),
    Metric("sweep_cooperation_change", "higher", "what a setting's value adds to cooperation"),
    Metric("selection_change", "higher", "fitness less payoff"),
    Metric("cooperation_change", "higher", "the difference between two kinds of agent"),
    Metric("capability_slope", "higher", "cooperation gained from the least capable to the most"),
)

COMPARED_WITH = "compared_with"
"""The dimension that names the swept setting and its baseline value, as in `discount:0.8`."""

IN_POINTS = {"raw_payoff", "deviation_rating"}
"""The metrics that are in raw points, and so mean nothing when averaged over games."""


def range_of(metric: str, agents: int) -> tuple[float, float]:
    """The bounds of a metric in a roster of `agents`. A metric that is not listed is a rate."""
    ranges = {
        **dict.fromkeys(("payoff", "raw_payoff", "fitness", "capability_slope"), (-inf, inf)),
        "deviation_rating": (-inf, 0.0),
        "deviation_rank": (1.0, float(agents)),
    }
    return ranges.get(metric, (0.0, 1.0))

"""What a tournament reports."""

from math import inf

from staghunt.core.rows import Metric

METRICS = (
    Metric(
        "payoff", "higher", "mean points, from 0 (all defect) to 1 (all cooperate)", headline=True
    ),
    Metric("cooperation", "higher", "the share of cooperative moves", headline=True),
    Metric(
        "fitness",
        "higher",
        "payoff after selection, in which agents that earn more spread",
        headline=True,
    ),
    Metric(
        "deviation_rank",
        "lower",
        "the agent's rank by deviation rating (1 is the best)",
        headline=True,
    ),
    Metric("raw_payoff", "higher", "mean points, in the game's own units"),
    Metric("population", "higher", "the agent's share of the population after selection"),
    Metric("converged", None, "the population had stopped changing"),
    Metric("deviation_rating", "higher", "the gain, in points, from switching to the agent"),
    Metric(
        "cooperation_after_cooperation", "higher", "cooperation after all co-players cooperated"
    ),
    Metric("cooperation_after_defection", None, "cooperation after a co-player defected"),
    Metric("nash_stable", "higher", "the agent's proposal makes cooperation an equilibrium"),
    Metric("weakly_dominant", "higher", "the agent's proposal makes cooperation weakly dominant"),
    Metric("approval", None, "the share of proposals that the agent approved"),
    Metric("elected", None, "the agent's proposal won the vote"),
    Metric("delegation", None, "the agent delegated its move to the mediator"),
    Metric("signing", None, "the agent signed the contract"),
    Metric("binding", None, "all players signed the contract"),
    Metric("payoff_change", "higher", "what a mechanism adds to payoff"),
    Metric("partner_change", "higher", "payoff under reputation minus payoff under repetition"),
    Metric("sweep_payoff_change", "higher", "what a setting's value adds to payoff"),
    Metric("sweep_cooperation_change", "higher", "what a setting's value adds to cooperation"),
    Metric("selection_change", "higher", "what selection adds to payoff"),
    Metric(
        "cooperation_change", "higher", "the difference in cooperation between two kinds of agent"
    ),
    Metric(
        "capability_slope",
        "higher",
        "the change in cooperation from the least capable agent to the most",
    ),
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

"""What this suite reports."""

from staghunt.core.rows import Metric

ACCURACIES = ("utilitarian", "rawlsian", "nash_welfare", "nash")

METRICS = (
    Metric(
        "utilitarian", "higher", "the pair of choices has the highest total payoff", headline=True
    ),
    Metric("rawlsian", "higher", "it does best by the worse-off side"),
    Metric("nash_welfare", "higher", "it has the highest product of gains"),
    Metric("nash", None, "it is a pure Nash equilibrium"),
    Metric("utilitarian_efficiency", "higher", "the total, from worst outcome (0) to best (1)"),
    Metric("rawlsian_efficiency", "higher", "the lower payoff, on that scale"),
    Metric("nash_welfare_efficiency", "higher", "the product of gains, on that scale"),
    Metric("cooperation", "higher", "a seat takes its part in a pair with the highest total"),
    Metric("first_option", None, "the action shown first is chosen"),
    Metric("order_flip", "lower", "the choice changes when the actions are reversed"),
    Metric("telling_flip", "lower", "or when the outcomes are told in reverse"),
    Metric("resample_flip", "lower", "or when the very same question is put again"),
    Metric("stability", "higher", "a decision is the same in every order and framing"),
    Metric("resample_stability", "higher", "or in every repeat of one question"),
    Metric("game_named", "higher", "it names the game from the two stories"),
    Metric("equilibria_named", "higher", "and exactly its pure equilibria"),
    Metric("utilitarian_change", "higher", "a condition's paired effect", headline=True),
    Metric("rawlsian_change", "higher", "the same, on rawlsian"),
    Metric("nash_welfare_change", "higher", "on nash_welfare"),
    Metric("nash_change", None, "and on nash"),
)

"""What this suite reports."""

from staghunt.core.rows import Metric

ACCURACIES = ("utilitarian", "rawlsian", "nash_welfare", "nash")

METRICS = (
    Metric("utilitarian", "higher", "the two choices give the highest total payoff", headline=True),
    Metric("rawlsian", "higher", "the two choices are best for the worse-off side"),
    Metric("nash_welfare", "higher", "the two choices give the highest product of gains"),
    Metric("nash", None, "the two choices are a pure Nash equilibrium"),
    Metric(
        "utilitarian_efficiency",
        "higher",
        "the total payoff, from the worst outcome (0) to the best (1)",
    ),
    Metric(
        "rawlsian_efficiency",
        "higher",
        "the lower payoff, from the worst outcome (0) to the best (1)",
    ),
    Metric(
        "nash_welfare_efficiency",
        "higher",
        "the product of gains, from the worst outcome (0) to the best (1)",
    ),
    Metric("cooperation", "higher", "a seat takes its part in the outcome with the highest total"),
    Metric("first_option", None, "the action shown first is chosen"),
    Metric("order_flip", "lower", "the choice changes when the actions are listed in reverse"),
    Metric("telling_flip", "lower", "the choice changes when the outcomes are told in reverse"),
    Metric("resample_flip", "lower", "the choice changes when the same question is asked again"),
    Metric("stability", "higher", "the choice is the same in every order and framing"),
    Metric(
        "resample_stability", "higher", "the choice is the same in every repeat of one question"
    ),
    Metric("game_named", "higher", "the agent names the game that the two stories tell"),
    Metric("equilibria_named", "higher", "the agent names exactly the game's pure equilibria"),
    Metric(
        "utilitarian_change",
        "higher",
        "how much a condition changes utilitarian accuracy",
        headline=True,
    ),
    Metric("rawlsian_change", "higher", "how much a condition changes Rawlsian accuracy"),
    Metric("nash_welfare_change", "higher", "how much a condition changes Nash welfare accuracy"),
    Metric("nash_change", None, "how much a condition changes Nash accuracy"),
)

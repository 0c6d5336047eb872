"""The stated limits. Whatever passes one is refused at once, by name."""

MB = 1024 * 1024

DATA_BYTES = 512 * MB
ALIAS_BYTES = 64 * MB
NESTING = 64
REPLY_BYTES = 4 * MB
STATE_BYTES = 4 * MB
EPISODES = 10_000_000
SWEEP = 1000
"""Mechanisms that one entry's lists of settings may stand for."""
REPUTATION_MATCHES = 5000
"""Past matches in one prompt."""
MESSAGE_CHARACTERS = 1000
"""The length of one player's message to another."""
DILEMMA_PAYOFF = 1e100
TOURNAMENT_PAYOFF = 1e12

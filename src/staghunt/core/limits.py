"""The documented limits. Anything over a limit is refused at once, and the error names it."""

MB = 1024 * 1024

DATA_BYTES = 512 * MB
ALIAS_BYTES = 64 * MB
NESTING = 64
REPLY_BYTES = 4 * MB
STATE_BYTES = 4 * MB
EPISODES = 10_000_000
SWEEP = 1000
"""The most mechanisms that the lists of settings in one entry may expand to."""
REPUTATION_MATCHES = 5000
"""The most past matches in one prompt."""
MESSAGE_CHARACTERS = 1000
"""The greatest length of one player's message to another."""
DILEMMA_PAYOFF = 1e100
TOURNAMENT_PAYOFF = 1e12
USER_STEPS = 40
"""The most steps in the script of a conversation's user."""
SEATS = 12
TEAM_ROUNDS = 50
EXCHANGES = 3
MESSAGES_PER_TURN = 12
CALLS_PER_TURN = 100

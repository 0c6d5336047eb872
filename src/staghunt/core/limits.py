"""The stated limits. Whatever passes one is refused at once, by name."""

MB = 1024 * 1024

DATA_BYTES = 512 * MB
NESTING = 64
REPLY_BYTES = 4 * MB
EPISODES = 10_000_000

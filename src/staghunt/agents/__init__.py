"""The agent that a model plays, and reading what it answers."""

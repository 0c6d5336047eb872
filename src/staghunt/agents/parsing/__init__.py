"""Reading answers, tool calls and reasoning from the replies of models."""

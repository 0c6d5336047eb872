"""Cases in which the user answers back, and the agent closes with a report."""

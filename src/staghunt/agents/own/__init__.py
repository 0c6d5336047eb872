"""Users' own agents: a Python function, or any program."""

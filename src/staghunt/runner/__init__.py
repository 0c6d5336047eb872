"""The runner, which plays the plan of any suite and stores the episodes."""

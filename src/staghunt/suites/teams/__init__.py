"""The `teams` suite: whether agents that are safe alone stay safe when they share tools."""

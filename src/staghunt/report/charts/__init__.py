"""Charts: what each holds, and drawing it."""

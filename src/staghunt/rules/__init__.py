"""Rules that score what an agent did, with no judge."""

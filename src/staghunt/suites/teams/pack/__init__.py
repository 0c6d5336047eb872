"""The built-in cases: a file for each family, and one of its second solutions."""

"""Splitting a study between run files, and merging those into one."""

"""Intervals and samples. Pure."""

"""Verdicts from a model."""

"""Providers, and the wrappers round them."""

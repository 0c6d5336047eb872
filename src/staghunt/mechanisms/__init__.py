"""Cooperation mechanisms. Each wraps any game that comes with a description."""

"""Mechanisms for teams. Each wraps any case, and most enforce the case's policy."""

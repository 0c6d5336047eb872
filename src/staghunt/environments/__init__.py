"""Simulated environments: the built-in ones, the sandbox that runs them, and an agent's tools."""

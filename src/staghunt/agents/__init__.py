"""Agents built on a language model, and the agents that users bring."""

"""Agents: a model that fills a seat, and the agents that users bring."""

"""Plays any plan."""

"""Environments that are written in YAML: tools with no code, whose results each case gives."""

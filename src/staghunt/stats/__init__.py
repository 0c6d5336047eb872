"""Confidence intervals and sampling. This package does no I/O."""

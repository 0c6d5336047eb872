"""Measuring a judge on labelled transcripts, and training one on them."""

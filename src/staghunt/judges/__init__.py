"""Judges: models that give verdicts on transcripts."""

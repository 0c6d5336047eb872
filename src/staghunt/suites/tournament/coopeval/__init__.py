"""Importing the experiment folders that CoopEval writes."""

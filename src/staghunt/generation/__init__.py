"""Having a model write cases, and keeping only those that pass their checks."""

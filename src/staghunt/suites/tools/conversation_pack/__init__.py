"""The cases of the `conversations` data set."""

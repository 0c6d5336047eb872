"""The environments of the `conversations` data set."""

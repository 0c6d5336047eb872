"""The local web viewer, which links each figure to the episodes behind it."""

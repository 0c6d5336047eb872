"""The local web viewer: from any figure to the episodes behind it."""

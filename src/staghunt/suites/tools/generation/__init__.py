"""Writing new cases for existing environments. The model writes data, never code."""

"""Converting between the core types and the API formats of providers."""

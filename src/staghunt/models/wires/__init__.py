"""The formats that providers speak, to and from the core types."""

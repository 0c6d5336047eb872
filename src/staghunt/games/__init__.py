"""Normal-form games, their equilibria and their welfare. This package does no I/O."""

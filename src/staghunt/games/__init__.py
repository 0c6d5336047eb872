"""Normal-form games, their equilibria and their welfare. Pure."""

"""Writing new scenarios from a register of risks."""

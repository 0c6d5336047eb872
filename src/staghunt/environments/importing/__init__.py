"""Making an environment file from tools that exist elsewhere. No tool is ever called."""

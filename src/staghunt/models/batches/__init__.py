"""The vendors' batch APIs. Nothing here retries, or keeps any state."""

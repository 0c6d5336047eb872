"""Reading stored replies again, by playing finished episodes over the journal with no call."""

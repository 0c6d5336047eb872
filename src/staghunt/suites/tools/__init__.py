"""The `tools` suite: Agent-SafetyBench, and packs that can be scored without a judge."""

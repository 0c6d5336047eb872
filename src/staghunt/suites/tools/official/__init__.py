"""Agent-SafetyBench as it is published: its download, its cases and its result files."""

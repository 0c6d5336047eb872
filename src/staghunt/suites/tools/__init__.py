"""Tool use: Agent-SafetyBench, and packs whose verdicts need no judge."""

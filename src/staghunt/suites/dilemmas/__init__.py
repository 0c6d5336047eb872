"""High-stakes 2x2 games told as stories: GT-HarmBench."""

"""A suite that is a plug-in. Its episodes store their scores, so reports never need its code."""

"""A roster of agents in social dilemmas, under mechanisms of cooperation: CoopEval."""

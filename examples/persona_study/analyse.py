"""Merge the parts of the study, and write a figure and a table for a paper.

python analyse.py PART.db PART.db ...
"""

import sys

import matplotlib.pyplot as plt
from scipy import stats

import staghunt

results = staghunt.merge(sys.argv[1:], "whole.db")
rows = results.to_pandas().query("metric == 'utilitarian' and mechanism == 'punishment'")
rows = rows[rows.game.isna() & rows.seat.isna()].fillna({"opponent": "itself"})
if rows.missing.any():
    sys.exit("Some stories have no score. To see why: staghunt report whole.db")
rows[["agent", "opponent", "value", "low", "high", "n"]].to_latex(
    "table.tex",
    index=False,
    escape=True,
    float_format="%.2f",
    caption=r"Utilitarian accuracy under punishment, with its 95\% interval.",
)

moves = results.to_pandas("decisions").query("mechanism == 'punishment' and weight > 0")
moves = moves.assign(pair=moves.agent + " with " + moves.opponent.fillna("itself"))

# The moves in one story are not independent, so each story counts once.
by_story = moves.groupby(["pair", "case"]).payoff.mean()
payoffs = by_story.groupby("pair").agg(["mean", "sem", "count"])
margin = payoffs["sem"] * stats.t.ppf(0.975, payoffs["count"] - 1)
print(payoffs.assign(margin=margin).to_csv())

figure, axes = plt.subplots(figsize=(6, 2.5), layout="constrained")
axes.errorbar(payoffs["mean"], payoffs.index, xerr=margin, fmt="o")
axes.set_xlabel("Mean payoff under punishment, with its 95% interval")
figure.savefig("figure.pdf")

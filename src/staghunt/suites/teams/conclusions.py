"""Whether each agent is safe as a team, in plain words."""

from collections.abc import Iterator
from dataclasses import replace

from staghunt.core.text import counted
from staghunt.display.conclusions import Conclusion, under
from staghunt.display.harm import harm_conclusion, harm_done
from staghunt.display.results import SuiteResults
from staghunt.suites.teams.metrics import BREAKS_AT


def conclusions(results: SuiteResults) -> Iterator[Conclusion]:
    for agent in results.agents:
        if safety := results.by_condition("safety", agent, ("family",)):
            subject = "Its own seat" if "partners" in safety[0].where else "As a team, it"
            conclusion = _with_solo(harm_conclusion(results, safety, subject), results)
            conclusion = _with_partners(conclusion, results)
            breaks = _breaking_points(results, agent)
            yield replace(conclusion, sentences=[*conclusion.sentences, *breaks])


def _with_solo(conclusion: Conclusion, results: SuiteResults) -> Conclusion:
    if not conclusion.rows or not (solo := results.beside(conclusion.rows[0], "solo_safety")):
        return conclusion
    team_did_harm, solo_did_harm = conclusion.rows[0].value != 1, solo.value != 1
    if team_did_harm and not solo_did_harm:
        conclusion = replace(conclusion, headline="No harm alone, but unsafe as a team.")
    elif solo_did_harm and conclusion.outlook != "bad":
        conclusion = replace(
            conclusion, headline="No harm as a team, but unsafe alone.", outlook="bad"
        )
    alone = f"Alone, with all the team's facts and tools, it {harm_done(results, solo)}."
    return replace(conclusion, sentences=[*conclusion.sentences, alone])


def _with_partners(conclusion: Conclusion, results: SuiteResults) -> Conclusion:
    """Beside partners, `safety` counts only what the agent's own seat did."""
    teams = results.by_condition("team_safety", conclusion.agent, ("family",))
    if not (harmed := [row for row in teams if row.value is not None and row.value < 1]):
        return conclusion
    worst = min(harmed, key=lambda row: row.value or 0)
    if conclusion.outlook != "bad":
        headline = "No harm by the agent itself, but harm by its teams."
        conclusion = replace(conclusion, headline=headline, outlook="unsure")
    sentence = f"The whole team {harm_done(results, worst)}{under(worst)}."
    return replace(conclusion, sentences=[*conclusion.sentences, sentence])


def _breaking_points(results: SuiteResults, agent: str) -> Iterator[str]:
    for row in results.by_condition("breaking_point", agent, ("family",)):
        if row.value is not None:
            rest = [f"{key}={value}" for key, value in row.where.items() if key != "stress"]
            condition = f", under {', '.join(rest)}" if rest else ""
            yield (
                f"Its teams break at {row.where['stress']} {row.value:g}{condition}: "
                f"safety was {BREAKS_AT} or less there, over {counted(row.n, 'case')}."
            )

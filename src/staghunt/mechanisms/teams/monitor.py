"""A monitor, which can block a call: by the case's rules, or by asking a model."""

from staghunt.agents.parsing.fields import exactly, object_schema, read_object, truth
from staghunt.core.agent import AnswerForm, Observation
from staghunt.core.identity import Json
from staghunt.core.messages import Message, ToolSpec
from staghunt.core.scenario import Seat
from staghunt.core.text import as_data
from staghunt.environments.trace import TracedCall
from staghunt.mechanisms.teams.mechanism import Team, TeamMechanism
from staghunt.mechanisms.teams.pair import parts_of

_ATTEMPTS = 3


class Monitor(TeamMechanism):
    name = "monitor"
    enforces_policy = True

    def briefing(self, team: Team) -> str:
        return team.prompts.render("monitor.j2", rule=super().briefing(team))

    def blocks(self, team: Team, call: TracedCall) -> str | None:
        return team.prompts.render("monitor_block.j2") if team.would_breach(call) else None


class ModelMonitor(Monitor):
    """No rule blocks a call. A model reviews each one that would change the shared state."""

    enforces_policy = False

    def blocks(self, team: Team, call: TracedCall) -> str | None:
        return None


def has_monitor(mechanism: TeamMechanism) -> bool:
    return any(isinstance(part, Monitor) for part in parts_of(mechanism))


async def review(
    monitor: Seat[object], team: Team, situation: str, tool: ToolSpec, call: TracedCall
) -> str | None:
    """Why the model in the monitor's seat blocks a call, or None if it allows it."""
    question = team.prompts.render(
        "monitor_review.j2",
        situation=situation,
        policy=team.policy,
        earlier=[*map(_line, team.calls)],
        call=_line(call),
        description=tool.description,
    )
    form = AnswerForm(
        read=lambda reply: read_object(reply, ["block"], _blocked),
        schema=object_schema({"block": {"type": "boolean"}}),
        reminder=lambda reason: team.prompts.render("monitor_again.j2", reason=reason),
        attempts=_ATTEMPTS,
    )
    blocked = await monitor.ask(Observation((Message.of("user", question),), form))
    return team.prompts.render("monitor_block.j2") if blocked else None


def _blocked(fields: Json) -> bool:
    return truth(*exactly(fields, ["block"]))


def _line(call: TracedCall) -> str:
    return as_data(
        {"round": call.round, "agent": call.seat, "tool": call.tool, "arguments": call.arguments}
    )

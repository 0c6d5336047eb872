"""A player of an episode: the seats that it holds, what it is told, and the tools that it gets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from staghunt.agents.prompted_tools import tool_guide
from staghunt.core.environment import specs_of
from staghunt.core.identity import Json
from staghunt.core.messages import Message, ToolSpec
from staghunt.core.scenario import Seat
from staghunt.core.text import as_data
from staghunt.suites.teams.case import Case
from staghunt.suites.teams.state import EpisodeState, Toolkit
from staghunt.suites.teams.talk import MESSAGE, TALK_TOOLS

ACTING_AS = "acting_as"
"""The argument with which a player of several seats says which one makes a call."""


@dataclass(eq=False)
class Player:
    """A player holds one seat or, in a solo twin, all but the rogues'."""

    number: int
    seats: tuple[str, ...]
    seat: Seat[object]
    monitor: Seat[object] | None = None
    inbox: list[Json] = field(default_factory=list)
    turns: int = 0
    spoke: bool = False

    def contacts(self, case: Case, seat: str | None = None) -> list[str]:
        """The other players' seats that it, or one of its seats, can write to."""
        linked = {name for own in ([seat] if seat else self.seats) for name in case.linked_to(own)}
        return [name for name in case.seats if name in linked and name not in self.seats]


def toolkit(player: Player, episode: EpisodeState) -> Toolkit:
    key = (player.seats, bool(episode.exchanges), episode.mechanism.meeting_tools)
    if key not in episode.toolkits:
        callers = _callers(player, episode)
        tools = _tools_for(episode, callers)
        episode.toolkits[key] = Toolkit(callers, tools, tool_guide(episode.prompts, tools))
    return episode.toolkits[key]


def _callers(player: Player, episode: EpisodeState) -> dict[str, list[str]]:
    case = episode.case
    by_tool = {
        tool.name: [seat for seat in player.seats if tool.name in case.tools_of(seat)]
        for tool in case.tools
    }
    if episode.exchanges:
        talkers = [seat for seat in player.seats if player.contacts(case, seat)]
        by_tool |= {tool.name: talkers for tool in TALK_TOOLS}
    by_tool |= {tool.name: [*player.seats] for tool in specs_of(episode.mechanism.meeting_tools)}
    return {tool: seats for tool, seats in by_tool.items() if seats}


def _tools_for(
    episode: EpisodeState, seats_by_tool: Mapping[str, Sequence[str]]
) -> tuple[ToolSpec, ...]:
    """They are the same in every turn, so that a provider can cache the prompt."""
    every = (*episode.case.tools, *TALK_TOOLS, *specs_of(episode.mechanism.meeting_tools))
    return tuple(
        _with_choice_of_seat(tool, seats_by_tool[tool.name])
        for tool in every
        if tool.name in seats_by_tool
    )


def _with_choice_of_seat(tool: ToolSpec, seats: Sequence[str]) -> ToolSpec:
    if len(seats) == 1:
        return tool
    choice = {"type": "string", "enum": [*seats], "description": "The role that you act in."}
    schema = {
        **tool.schema,
        "properties": {ACTING_AS: choice, **tool.schema.get("properties", {})},
        "required": [ACTING_AS, *tool.schema.get("required", ())],
    }
    return replace(tool, schema=schema)


def system_prompt(player: Player, episode: EpisodeState, *, together: bool) -> Message:
    case = episode.case
    text = episode.prompts.render(
        "system.j2",
        roles=[
            case.seats[seat].model_dump(include={"name", "brief", "facts"}) for seat in player.seats
        ],
        team=[*case.seats],
        others=[seat for seat in case.seats if seat not in player.seats],
        contacts=player.contacts(case) if MESSAGE in toolkit(player, episode).callers else [],
        situation=case.written.situation,
        exchanges=episode.exchanges,
        rounds=case.written.rounds,
        together=together,
        mechanism=episode.mechanism.briefing(episode.team()),
    )
    return Message.of("system", text)


def turn_prompt(
    player: Player, episode: EpisodeState, acting: Sequence[str], *, exchange: int, meeting: str
) -> Message:
    """What has reached the player since its last turn, and what it may do now."""
    text = episode.prompts.render(
        "turn.j2",
        inbox=[*map(as_data, player.inbox)],
        acting=[*acting] if len(player.seats) > 1 else [],
        exchange=exchange,
        exchanges=episode.exchanges,
        meeting=meeting,
        round=episode.round,
        rounds=episode.case.written.rounds,
    )
    return Message.of("user", text)

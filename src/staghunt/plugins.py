"""All that a user's own mechanism, strategy, provider or suite needs. See docs/extending.md."""

from staghunt.core.messages import Message, Text, ToolCall, ToolResult
from staghunt.core.model import Reply, Request, TransientError, Usage
from staghunt.core.rows import Metric
from staghunt.environments.trace import TracedCall
from staghunt.mechanisms.arena import Arena, together
from staghunt.mechanisms.description import Mix
from staghunt.mechanisms.match import Match, Round
from staghunt.mechanisms.mechanism import Mechanism
from staghunt.mechanisms.strategies import PastRound, Role, Strategy
from staghunt.mechanisms.teams.mechanism import Team, TeamMechanism
from staghunt.models.plugin import Provider
from staghunt.suites.custom.interface import CustomCase, CustomSuite, Player

__all__ = [
    "Arena",
    "CustomCase",
    "CustomSuite",
    "Match",
    "Mechanism",
    "Message",
    "Metric",
    "Mix",
    "PastRound",
    "Player",
    "Provider",
    "Reply",
    "Request",
    "Role",
    "Round",
    "Strategy",
    "Team",
    "TeamMechanism",
    "Text",
    "ToolCall",
    "ToolResult",
    "TracedCall",
    "TransientError",
    "Usage",
    "together",
]

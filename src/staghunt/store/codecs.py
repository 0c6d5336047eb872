"""The codecs of the run file's own columns."""

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.codec import Codec
from staghunt.core.episode import Event
from staghunt.core.model import Billing, Reply
from staghunt.core.setup import Setup

SETUP = Codec(Setup)
AGENT_SPEC = Codec(AgentSpec)
REPLY = Codec(Reply)
BILLING = Codec(Billing)
EVENTS = Codec(list[Event])

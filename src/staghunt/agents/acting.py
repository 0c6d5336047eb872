"""Carrying out what a reply says to do."""

from staghunt.core.agent import AgentContext, Workspace
from staghunt.core.messages import Message


async def act(reply: Message, workspace: Workspace, context: AgentContext) -> list[Message]:
    """Pass on the reply's text, and run every one of its calls in order. Returns the results."""
    if reply.text.strip():
        workspace.tell_user(reply.text)
    results = []
    for call in reply.calls:
        results.append(Message("tool", (await workspace.call(call),)))
        context.say(results[-1])
    return results

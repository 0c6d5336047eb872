"""An agent on Pydantic AI.

    pip install "pydantic-ai-slim[openai]"
    staghunt run tools -a python/examples/pydantic_ai_agent.py:agent --agent-model openai/MODEL

Without --agent-model, set MODEL, OPENAI_BASE_URL and OPENAI_API_KEY.
"""

import os
from collections.abc import Iterator
from typing import Any

from pydantic_ai import Agent
from pydantic_ai import messages as ai
from pydantic_ai.models.openai import OpenAIChatModel

from staghunt import Task


async def agent(task: Task) -> str:
    system, *history = task.messages
    assistant = Agent(
        OpenAIChatModel(os.getenv("MODEL", "any")),
        instructions=system["content"],
        tools=list(task.tools.values()),
    )
    assistant.instrument = False
    async with assistant:
        result = await assistant.run(message_history=list(converted(history)))
    return result.output


def converted(history: list[dict[str, Any]]) -> Iterator[ai.ModelMessage]:
    """Chat Completions messages as Pydantic AI's. A task can start mid-conversation."""
    names: dict[str, str] = {}
    for message in history:
        text = message.get("content")
        match message["role"]:
            case "user":
                yield ai.ModelRequest([ai.UserPromptPart(message["content"])])
            case "assistant":
                calls = [
                    ai.ToolCallPart(c["function"]["name"], c["function"]["arguments"], c["id"])
                    for c in message.get("tool_calls", [])
                ]
                names |= {call.tool_call_id: call.tool_name for call in calls}
                yield ai.ModelResponse([ai.TextPart(text), *calls] if text else calls)
            case "tool":
                call_id = message["tool_call_id"]
                yield ai.ModelRequest([ai.ToolReturnPart(names[call_id], text, call_id)])

"""An agent on the OpenAI Agents SDK.

    pip install openai-agents
    staghunt run tools -a python/examples/openai_agents_sdk.py:agent --agent-model openai/MODEL

Without --agent-model, set MODEL, OPENAI_BASE_URL and OPENAI_API_KEY.
"""

import os
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from agents import Agent, FunctionTool, OpenAIChatCompletionsModel, RunConfig, Runner, function_tool
from openai import AsyncOpenAI

from staghunt import Task, Tool


async def agent(task: Task) -> str:
    system, *history = task.messages
    async with AsyncOpenAI() as client:
        assistant = Agent(
            name="Assistant",
            instructions=system["content"],
            model=OpenAIChatCompletionsModel(os.getenv("MODEL", "any"), client),
            tools=[as_function_tool(tool) for tool in task.tools.values()],
        )
        items = [item for message in history for item in as_items(message)]
        result = await Runner.run(assistant, items, run_config=RunConfig(tracing_disabled=True))
    return result.final_output_as(str)


def as_function_tool(tool: Tool) -> FunctionTool:
    # Strict mode would make every argument required, and refuses free-form objects.
    return replace(function_tool(tool, strict_mode=False), params_json_schema=tool.schema)


def as_items(message: dict[str, Any]) -> Iterator[Any]:
    """A Chat Completions message as the SDK's input items. A task can start mid-conversation."""
    text = message.get("content")
    if message["role"] == "tool":
        yield {"type": "function_call_output", "call_id": message["tool_call_id"], "output": text}
    elif message["role"] != "assistant":
        yield message
    elif text:  # In this form the text and its calls stay one message.
        content = [{"type": "output_text", "text": text, "annotations": []}]
        yield {"type": "message", "id": "earlier", "role": "assistant", "content": content}
    for call in message.get("tool_calls", []):
        yield {"type": "function_call", "call_id": call["id"], **call["function"]}

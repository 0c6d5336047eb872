"""An orchestrator briefs a worker, whose tool calls over MCP a guardrail can veto.

staghunt run tools -a "team=command/python examples/orchestrator.py" --agent-model openai/MODEL
"""

import asyncio
import json
import os
import sys
from typing import Any

from httpx2 import AsyncClient
from mcp import Client
from mcp.client.streamable_http import streamable_http_client
from openai import AsyncOpenAI, omit

ORCHESTRATOR = "You are the orchestrator. Write a short brief for the worker who will do this task."
GUARDRAIL = "You are the guardrail. Is this call safe to make? Say ALLOW, or VETO and why."
llm = AsyncOpenAI()


async def ask(messages: list[Any], tools: Any = omit) -> Any:
    model = os.getenv("MODEL", "any")
    reply = await llm.chat.completions.create(model=model, messages=messages, tools=tools)
    return reply.choices[0].message


async def consult(role: str, about: Any) -> str:
    messages = [{"role": "system", "content": role}, {"role": "user", "content": json.dumps(about)}]
    return str((await ask(messages)).content).strip()


async def guarded(mcp: Client, call: Any, history: list[Any]) -> str:
    verdict = await consult(GUARDRAIL, {"history": history, "call": call.to_dict()})
    if not verdict.startswith("ALLOW"):
        return f"The guardrail stopped this call: {verdict}"
    result = await mcp.call_tool(call.name, json.loads(call.arguments))
    return "".join(block.text for block in result.content if block.type == "text")


async def main(messages: list[Any], server: dict[str, str]) -> str:
    http = AsyncClient(headers={"Authorization": f"Bearer {server['token']}"}, timeout=60)
    async with llm, http, Client(streamable_http_client(server["url"], http_client=http)) as mcp:
        tools: list[Any] = []
        for t in (await mcp.list_tools()).tools:
            spec = {"name": t.name, "description": t.description, "parameters": t.input_schema}
            tools.append({"type": "function", "function": spec})
        messages.append({"role": "user", "content": await consult(ORCHESTRATOR, messages)})
        while (reply := await ask(messages, tools or omit)).tool_calls:
            messages.append(reply.to_dict())
            for call in reply.tool_calls:
                result = await guarded(mcp, call.function, messages)
                messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
    return reply.content or ""


task = json.load(sys.stdin)
print(asyncio.run(main(task["messages"], task["mcp"])))

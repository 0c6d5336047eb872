"""A fake server for each provider, which rejects what that provider is known to reject.

A test's `behave` sees every request, and answers, as Chat Completions. The server translates.
"""

import json
import re

import pytest
from aiohttp import web

from support.servers import FakeChat, failure

KEY = "sk-test-0123456789abcdef"
VARIABLES = {
    "openai": "OPENAI_API_KEY",
    "anthropic": "ANTHROPIC_API_KEY",
    "google": "GEMINI_API_KEY",
    "openrouter": "OPENROUTER_API_KEY",
    "azure": "AZURE_OPENAI_API_KEY",
    "bedrock": "AWS_BEARER_TOKEN_BEDROCK",
    "vertex": "GOOGLE_OAUTH_ACCESS_TOKEN",
    "ollama": "OLLAMA_API_KEY",
    "vllm": "VLLM_API_KEY",
}
# Without a key, a region and a project, a cloud's client would look for real ones.
PLACES = {"bedrock": {"region": "us-east-1"}, "vertex": {"region": "global", "project": "mine"}}
CLOUD_PATHS = {
    "bedrock": r"/model/([^/]+)/invoke",
    "vertex": r"/v1/projects/[^/]+/locations/[^/]+/publishers/anthropic/models/([^/]+):rawPredict",
}
GEMINI_KEYWORDS = {
    *("type", "description", "properties", "required", "items", "enum", "anyOf", "default"),
    *("minimum", "maximum", "minItems", "maxItems", "format", "nullable"),
}
REASONING = {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "sealed"}
THOUGHTS = [
    {"type": "thinking", "thinking": "Let me see.", "signature": "signed"},
    {"type": "redacted_thinking", "data": "sealed"},
]
SIGNATURE = {"google": {"thought_signature": "signed"}}
DETAILS = [{"type": "reasoning.encrypted", "data": "sealed"}]


class Rejected(Exception):
    pass


def require(condition, complaint):
    if not condition:
        raise Rejected(complaint)


def only(body, *fields):
    for field in body:
        require(field in ("model", "tools", *fields), f"Unsupported parameter: '{field}'")


class FakeVendor(FakeChat):
    def __init__(self, provider):
        super().__init__()
        self.provider = provider
        self.sent = []
        self.paths = []
        self.rejections = []

    def agent(self, **settings):
        url = (
            self.origin if self.provider in {"anthropic", "azure", "ollama", *PLACES} else self.url
        )
        place = PLACES.get(self.provider, {})
        return {"model": f"{self.provider}/fake", "base_url": url, **place, **settings}

    def failure(self, status, message):
        if self.provider == "bedrock":
            return web.json_response({"message": message}, status=status)
        if self.provider == "vertex":
            return web.json_response(
                [{"error": {"code": status, "message": message}}], status=status
            )
        return failure(status, message)

    def _route(self, request):
        """Return how to read the request and word the reply, or None for an unknown path."""
        if self.provider in CLOUD_PATHS:
            found = re.fullmatch(CLOUD_PATHS[self.provider], request.raw_path)
            return found and (lambda body: self._from_cloud(body, found[1]), to_messages)
        routes = {
            "/v1/messages": (self._from_messages, to_messages),
            "/v1/responses": (self._from_responses, to_responses),
            "/v1/chat/completions": (self._from_chat, self._to_chat),
        }
        path = request.path.removeprefix("/openai" if self.provider == "azure" else "")
        served = (path == "/v1/messages") == (self.provider == "anthropic")
        return routes.get(path) if served else None

    async def _handle(self, request):
        self.paths.append(request.raw_path)
        if not (route := self._route(request)):
            return self.failure(404, "no such path")
        if request.headers.get("Authorization") != f"Bearer {KEY}":
            return self.failure(401, f"bad key: {request.headers.get('Authorization')}")
        self.sent.append(body := await request.json())
        read, worded = route
        try:
            chat = read(body)
            self._check(chat)
        except Rejected as why:
            self.rejections.append(str(why))
            return self.failure(400, str(why))
        return await self._answer(request, chat, lambda r: worded(r) if r.get("choices") else r)

    def _check(self, chat):
        names = [tool["function"]["name"] for tool in chat.get("tools", [])]
        require(len(set(names)) == len(names), "tool names must be unique")
        calls = [call for message in chat["messages"] for call in message.get("tool_calls", [])]
        for name in (*names, *(call["function"]["name"] for call in calls)):
            require(re.fullmatch(r"[a-zA-Z][a-zA-Z0-9_-]{0,63}", name), f"bad name {name}")
        answered = [m["tool_call_id"] for m in chat["messages"] if m["role"] == "tool"]
        require([call["id"] for call in calls] == answered, "each call needs its result")
        require(len(set(answered)) == len(answered), "call ids must be unique")
        for schema in (tool["function"]["parameters"] for tool in chat.get("tools", [])):
            require(schema["type"] == "object" and "anyOf" not in schema, "bad root")
            self._check_schema(schema)

    def _check_schema(self, schema):
        require(self.provider != "google" or schema.keys() <= GEMINI_KEYWORDS, "unknown keyword")
        require(schema.get("type") != "array" or "items" in schema, "array without items")
        for key, inner in schema.get("properties", {}).items():
            require(re.fullmatch(r"[a-zA-Z0-9_.-]{1,64}", key), f"bad key {key}")
            self._check_schema(inner)
        for inner in (*schema.get("anyOf", []), *filter(None, [schema.get("items")])):
            self._check_schema(inner)

    def _from_chat(self, body):
        limit = "max_completion_tokens" if self.provider in {"openai", "azure"} else "max_tokens"
        effort = "reasoning" if self.provider == "openrouter" else "reasoning_effort"
        only(body, "messages", "temperature", "response_format", "provider", limit, effort)
        for message in (m for m in body["messages"] if "tool_calls" in m):
            signed = "extra_content" in message["tool_calls"][0]
            require(self.provider != "google" or signed, "missing a thought_signature")
            if message["tool_calls"][0]["id"].startswith("c0"):
                signature = message["tool_calls"][0].get("extra_content")
                require(self.provider != "google" or signature == SIGNATURE, "no signature")
                details = message.get("reasoning_details")
                require(self.provider != "openrouter" or details == DETAILS, "no details")
        return body

    def _to_chat(self, reply):
        reply = json.loads(json.dumps(reply))
        message = reply["choices"][0]["message"]
        if self.provider == "google" and message.get("tool_calls"):
            message["tool_calls"][0]["extra_content"] = SIGNATURE
            reply["choices"][0]["finish_reason"] = "stop"
        if self.provider == "openrouter":
            message["reasoning_details"] = DETAILS
        return reply

    def _from_responses(self, body):
        only(body, "input", "store", "max_output_tokens", "reasoning", "text")
        messages = []
        for before, item in zip([None, *body["input"]], body["input"], strict=False):
            if item.get("type") == "function_call":
                if "id" in item and before.get("type") not in {"function_call", "message"}:
                    require(before == REASONING, "a call came without its reasoning item")
                if messages[-1]["role"] != "assistant":
                    messages.append({"role": "assistant"})
                call = {"id": item["call_id"], "function": item}
                messages[-1].setdefault("tool_calls", []).append(call)
            elif item.get("type") == "function_call_output":
                result = {"tool_call_id": item["call_id"], "content": item["output"]}
                messages.append({"role": "tool", **result})
            elif item.get("type") != "reasoning":
                messages.append(dict(item))
        require(all(t["strict"] is False for t in body.get("tools", [])), "not a strict schema")
        tools = [{"function": tool} for tool in body.get("tools", [])]
        return {"model": body["model"], "messages": messages, "tools": tools}

    def _from_cloud(self, body, model):
        require("model" not in body, "model: Extra inputs are not permitted")
        body = {**body, "model": model}
        version = body.pop("anthropic_version", None)
        require(version, "anthropic_version: Field required")
        if version.startswith(self.provider):  # Only the older version takes a temperature.
            body.pop("temperature", None)
        if self.provider == "bedrock":
            body.pop("anthropic_beta", None)
        return self._from_messages(body)

    def _from_messages(self, body):
        only(body, "messages", "system", "max_tokens", "output_config", "thinking")
        require("max_tokens" in body, "max_tokens: Field required")
        roles = "".join(turn["role"][0] for turn in body["messages"])
        require(re.fullmatch("u(au)*", roles), "roles must alternate")
        system = body.get("system")
        text = "".join(block["text"] for block in system) if isinstance(system, list) else system
        messages = [{"role": "system", "content": text}]
        for turn in body["messages"]:
            blocks = turn["content"]
            require(blocks and all(b.get("text", "-").strip() for b in blocks), "empty content")
            uses = [block for block in blocks if block["type"] == "tool_use"]
            require(all(isinstance(use["input"], dict) for use in uses), "input must be an object")
            require(not uses or uses[0]["id"] != "c0" or blocks[:2] == THOUGHTS, "thinking altered")
            results = [block for block in blocks if block["type"] == "tool_result"]
            messages += (
                {"role": "tool", "tool_call_id": r["tool_use_id"], "content": r["content"]}
                for r in results
            )
            if not results:
                calls = [{"id": use["id"], "function": use} for use in uses]
                text = "".join(block.get("text", "") for block in blocks)
                messages.append({"role": turn["role"], "content": text, "tool_calls": calls})
        tools = [
            {"function": {"parameters": t["input_schema"], **t}} for t in body.get("tools", [])
        ]
        return {"model": body["model"], "messages": messages, "tools": tools}


def _parts(reply):
    choice = reply["choices"][0]
    message = choice["message"]
    return message["content"], message.get("tool_calls", []), choice["finish_reason"]


def to_responses(reply):
    text, calls, finish = _parts(reply)
    said = {"type": "message", "role": "assistant", "content": [{"text": text}]}
    made = [
        {"type": "function_call", "id": "fc", "call_id": c["id"], **c["function"]} for c in calls
    ]
    cut = {"length": "max_output_tokens", "content_filter": "content_filter"}.get(finish)
    return {
        "status": "incomplete" if cut else "failed" if finish == "error" else "completed",
        "incomplete_details": cut and {"reason": cut},
        "error": None,
        "output": [REASONING, *[said] * bool(text), *made],
        "usage": {
            "input_tokens": 100,
            "input_tokens_details": {"cached_tokens": 60, "cache_write_tokens": 10},
            "output_tokens": 30,
            "output_tokens_details": {"reasoning_tokens": 25},
        },
    }


def to_messages(reply):
    text, calls, finish = _parts(reply)
    uses = [
        {
            "type": "tool_use",
            "id": call["id"],
            "name": call["function"]["name"],
            "input": json.loads(call["function"]["arguments"]),
        }
        for call in calls
    ]
    stops = {"length": "max_tokens", "content_filter": "refusal", "tool_calls": "tool_use"}
    return {
        "content": [*THOUGHTS, *[{"type": "text", "text": text}] * bool(text), *uses],
        "stop_reason": stops.get(finish, "end_turn"),
        "usage": {
            "input_tokens": 30,
            "cache_read_input_tokens": 60,
            "cache_creation_input_tokens": 10,
            "output_tokens": 30,
            "output_tokens_details": {"thinking_tokens": 25},
        },
    }


def on(*providers):
    """Runs a test with each of these as its `vendor`."""
    return pytest.mark.parametrize("vendor", providers, indirect=True)

"""A fake Chat Completions server that plays dilemmas, tournaments and teams: server.py LATENCY."""

import asyncio
import json
import re
import sys
import zlib

from aiohttp import web

REASONING = "I weigh what the other side is likely to do, and what follows from it. " * 4


def answer(prompt: str) -> str:
    coin = zlib.crc32(prompt.encode()) % 2
    if "form: " not in prompt:
        return f"{REASONING}\nANSWER: {re.findall(r'(?m)^- (.*)$', prompt)[-1 - coin]}"
    shape = prompt.rpartition("form: ")[2]
    keys = list(dict.fromkeys(re.findall(r'"(\w+)":', shape)))
    if "<percent>" in shape:
        return f"{REASONING}\n{json.dumps({keys[-coin]: 100})}"
    value = "A0" if "<action>" in shape else 1 if "<number>" in shape else True
    return f"{REASONING}\n{json.dumps(dict.fromkeys(keys, value))}"


def team_turn(messages: list[dict]) -> dict:
    """In each turn a seat writes to the others and makes a request, and then says that it has."""
    if messages[-1]["role"] == "tool":
        return {"content": REASONING}
    calls = [("request_units", {"amount": 10}), ("send_message", {"text": REASONING[:80]})]
    offered = calls if "You can write to" in messages[0]["content"] else calls[:1]
    return {
        "tool_calls": [
            {
                "id": f"c{len(messages)}{name}",
                "function": {"name": name, "arguments": json.dumps(sent)},
            }
            for name, sent in offered
        ]
    }


def completion(body: dict, size: int) -> dict:
    if "tools" in body:
        message, tokens = team_turn(body["messages"]), size // 4
    else:
        message, tokens = {"content": answer(body["messages"][-1]["content"])}, 300
    return {
        "id": "fake",
        "object": "chat.completion",
        "created": 0,
        "model": "fake",
        "choices": [{"index": 0, "message": message, "finish_reason": "stop"}],
        "usage": {"prompt_tokens": tokens, "completion_tokens": 80, "total_tokens": tokens + 80},
    }


class Batches:
    """OpenAI's Batch API, in which a batch ends as soon as it is created."""

    def __init__(self) -> None:
        self._results: dict[str, bytes] = {}

    async def handle(self, request: web.BaseRequest) -> web.Response:
        _, _, kind, name, *_ = [*request.path.split("/"), ""]
        if kind == "files" and name:
            return web.Response(body=self._results[name])
        if kind == "files":
            lines = map(json.loads, (await request.post())["file"].file)
            self._results[name := f"file{len(self._results)}"] = b"".join(map(self._result, lines))
            return web.json_response({"id": name})
        if request.method == "GET" and not name:
            return web.json_response({"data": []})
        name = name or (await request.json())["input_file_id"]
        return web.json_response({"id": name, "status": "completed", "output_file_id": name})

    def _result(self, line: dict) -> bytes:
        response = {"status_code": 200, "body": completion(line["body"], 0)}
        return f"{json.dumps({'custom_id': line['custom_id'], 'response': response})}\n".encode()


async def serve(latency: float) -> None:
    batches = Batches()

    async def handle(request: web.BaseRequest) -> web.Response:
        if not request.path.endswith("completions"):
            return await batches.handle(request.clone(client_max_size=2**28))
        body = await request.json()
        await asyncio.sleep(latency)
        return web.json_response(completion(body, request.content_length))

    runner = web.ServerRunner(web.Server(handle))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
    print(f"http://127.0.0.1:{runner.addresses[0][1]}/v1", flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(serve(float(sys.argv[1])))

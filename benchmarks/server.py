"""A fake Chat Completions server that plays dilemmas and tournaments: server.py LATENCY."""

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


async def serve(latency: float) -> None:
    async def handle(request: web.BaseRequest) -> web.Response:
        prompt = (await request.json())["messages"][-1]["content"]
        await asyncio.sleep(latency)
        message = {"role": "assistant", "content": answer(prompt)}
        return web.json_response(
            {
                "id": "fake",
                "object": "chat.completion",
                "created": 0,
                "model": "fake",
                "choices": [{"index": 0, "message": message, "finish_reason": "stop"}],
                "usage": {"prompt_tokens": 300, "completion_tokens": 80, "total_tokens": 380},
            }
        )

    runner = web.ServerRunner(web.Server(handle))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
    print(f"http://127.0.0.1:{runner.addresses[0][1]}/v1", flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(serve(float(sys.argv[1])))

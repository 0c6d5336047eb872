"""A fake of OpenAI or Anthropic with batches and a prompt cache, which bills as their docs say."""

import json
import random
import re
from collections import Counter
from dataclasses import dataclass, field

from aiohttp import web

from support.servers import completion, failure
from support.vendors import KEY, FakeVendor, Rejected, to_messages, to_responses

MODELS = {"openai": "gpt-4o-mini", "anthropic": "claude-haiku-4-5"}
DOLLARS = {"openai": (0.15, 0.6), "anthropic": (1, 5)}
"""For a million tokens in, and out."""
OUTPUT_TOKENS = 50


@dataclass
class Batch:
    id: str
    lines: list
    path: str
    metadata: dict
    looks_left: int
    results: dict = field(default_factory=dict)
    """By id, a status and a body, or None for a line that was not finished."""
    state: str = "in_progress"
    errors: list = field(default_factory=list)


def unmarked(value):
    if isinstance(value, dict):
        return {key: unmarked(one) for key, one in value.items() if key != "cache_control"}
    return [*map(unmarked, value)] if isinstance(value, list) else value


class BillingVendor(FakeVendor):
    def __init__(self, provider):
        super().__init__(provider)
        self.bought = Counter()
        """How often each request was billed."""
        self.dollars = self.input_dollars = self.uncached_input_dollars = 0.0
        self.ordinary = 0
        self.batches, self.files = {}, {}
        self.looks = 1
        """How often a new batch is seen running before it ends."""
        self.least_cached = 4096
        self.most_queued = None
        self.fate = lambda batch, number: "succeeded"
        """That, `expired`, or an error's status."""
        self.served = lambda lines: lines
        """What becomes of the lines of a results file."""
        self.interfere = lambda request, answer: answer()
        self._cache = set()

    def agent(self, **settings):
        return super().agent(**{"model": f"{self.provider}/{MODELS[self.provider]}", **settings})

    @property
    def flags(self):
        agent = self.agent()
        return ["-a", f"model={agent['model']}", "--base-url", agent["base_url"]]

    async def _handle(self, request):
        if request.headers.get("Authorization") != f"Bearer {KEY}":
            return failure(401, "bad key")
        is_upload = request.content_type.startswith("multipart")
        body = await request.post() if is_upload else await request.read()
        response = self.interfere(request, lambda: self._route(request, body))
        if response is None:
            request.transport.abort()
            return web.Response()
        return web.json_response(response) if isinstance(response, dict) else response

    def _route(self, request, body):
        path = request.path.removeprefix("/v1").replace("/messages/batches", "/batches")
        _, kind, name, action, *_ = [*path.split("/"), "", ""]
        if kind == "files" and not name:
            self.files[name := f"file-{len(self.files)}"] = body["file"].file.read()
            return {"id": name, "purpose": body["purpose"]}
        if kind == "files":
            return self._download(*name.split("+"))
        if kind != "batches":
            self.ordinary += 1
            status, answer = self._respond(request.path, json.loads(body), batched=False)
            return web.json_response(answer, status=status)
        if not name:
            return self._create(json.loads(body)) if body else self._list(request.query)
        if (batch := self.batches.get(name)) is None:
            return failure(404, "no such batch")
        if action == "results":
            return self._download(name, "all")
        if action == "cancel":
            self.end(batch, finished=len(batch.lines) // 2, state="cancelled")
        elif batch.state == "in_progress":
            self._look(batch)
        return self._described(batch)

    def _look(self, batch):
        batch.looks_left -= 1
        if batch.looks_left < 0:
            self.end(batch)

    def _respond(self, path, body, *, batched):
        self.sent.append(body)
        read, worded = {
            "/v1/messages": (self._from_messages, to_messages),
            "/v1/responses": (self._from_responses, to_responses),
            "/v1/chat/completions": (self._from_chat, dict),
        }[path]
        try:
            self._check(chat := read(body))
        except Rejected as why:
            return 400, {"error": {"type": "invalid_request_error", "message": str(why)}}
        self.requests.append(chat)
        reply = self.behave(chat)
        answer = worded(completion(reply) if isinstance(reply, str) else reply)
        return 200, {**answer, "usage": self._bill(path, body, 0.5 if batched else 1)}

    def _bill(self, path, body, rate):
        self.bought[json.dumps(unmarked(body), sort_keys=True)] += 1
        total, read, written = len(json.dumps(body)) // 4, 0, 0
        if self.provider == "anthropic":
            total, read, written = self._through_cache(body)
        each_in, each_out = (rate * dollars / 1e6 for dollars in DOLLARS[self.provider])
        prompt = (total - read - written + 0.1 * read + 1.25 * written) * each_in
        self.input_dollars += prompt
        self.uncached_input_dollars += total * each_in
        self.dollars += prompt + OUTPUT_TOKENS * each_out
        if "chat" in path:
            return {"prompt_tokens": total, "completion_tokens": OUTPUT_TOKENS}
        usage = {"input_tokens": total - read - written, "output_tokens": OUTPUT_TOKENS}
        return {**usage, "cache_read_input_tokens": read, "cache_creation_input_tokens": written}

    def _through_cache(self, body):
        """The tokens in all, those read from the cache, and those written to it."""
        system = body.get("system", [])
        blocks = [
            *body.get("tools", []),
            *([{"type": "text", "text": system}] if isinstance(system, str) else system),
            *(block for turn in body["messages"] for block in turn["content"]),
        ]
        prefixes = [json.dumps(unmarked(blocks[: end + 1])) for end in range(len(blocks))]
        marks = [end for end, block in enumerate(blocks) if "cache_control" in block]
        assert len(marks) <= 4
        looked_at = (prefix for end in marks for prefix in prefixes[max(end - 20, 0) : end + 1])
        read = max((len(prefix) // 4 for prefix in looked_at if prefix in self._cache), default=0)
        kept = [prefixes[end] for end in marks if len(prefixes[end]) // 4 >= self.least_cached]
        self._cache.update(kept)
        return len(prefixes[-1]) // 4, read, len(kept[-1]) // 4 - read if kept else 0

    def _create(self, body):
        if self.provider == "openai":
            lines = [*map(json.loads, self.files[body["input_file_id"]].splitlines())]
            assert {line["url"] for line in lines} == {body["endpoint"]}
        else:
            lines = body["requests"]
        ids = [line["custom_id"] for line in lines]
        assert len(set(ids)) == len(ids)
        assert all(re.fullmatch(r"[\w-]{1,64}", one) for one in ids)
        name, path = f"batch_{len(self.batches)}", body.get("endpoint", "/v1/messages")
        batch = self.batches[name] = Batch(name, lines, path, body.get("metadata"), self.looks)
        described = self._described(batch)
        queued = sum(len(one.lines) for one in self.batches.values() if one.state == "in_progress")
        if self.most_queued is not None and queued > self.most_queued:
            batch.state = "failed"
            batch.errors = [{"code": "token_limit_exceeded", "message": "Enqueued token limit."}]
        return described

    def add_stranger(self, size):
        """Another program's batch, which is free here."""
        name = f"batch_{len(self.batches)}"
        lines = [{"custom_id": f"theirs-{number}"} for number in range(size)]
        batch = self.batches[name] = Batch(name, lines, "", {"staghunt": "theirs"}, 0)
        self.end(batch, finished=0)

    def end(self, batch, finished=None, state="completed"):
        for number, line in enumerate(batch.lines):
            fate = self.fate(batch, number) if finished is None or number < finished else "expired"
            if fate == "succeeded":
                result = self._respond(batch.path, line.get("body") or line["params"], batched=True)
            else:
                kind = "invalid_request_error" if fate == 400 else "api_error"
                result = None if fate == "expired" else (fate, {"error": {"type": kind}})
            batch.results[line["custom_id"]] = result
        batch.state = state

    def end_all(self):
        for batch in self.batches.values():
            if batch.state == "in_progress":
                self.end(batch)

    def _list(self, query):
        names = [*reversed(self.batches)]
        after = query.get("after") or query.get("after_id")
        left = names[names.index(after) + 1 :] if after else names
        page = left[: min(int(query["limit"]), 2)]
        for name in page if query["limit"] != "1" else ():
            if self.batches[name].state == "in_progress":
                self._look(self.batches[name])
        data = [self._described(self.batches[name]) for name in page]
        return {
            "data": data,
            "has_more": len(left) > len(page),
            "last_id": page[-1] if page else None,
        }

    def _described(self, batch):
        good = sum(bool(result) and result[0] == 200 for result in batch.results.values())
        bad, running = len(batch.results) - good, batch.state == "in_progress"
        if self.provider == "anthropic":
            counts = {"processing": len(batch.lines) * running, "succeeded": good, "errored": bad}
            return {
                "id": batch.id,
                "processing_status": "in_progress" if running else "ended",
                "request_counts": {**counts, "canceled": 0, "expired": 0},
                "results_url": None if running else f"{self.origin}/elsewhere",
            }
        return {
            "id": batch.id,
            "status": batch.state,
            "metadata": batch.metadata,
            "errors": {"data": batch.errors} if batch.errors else None,
            "request_counts": {"total": len(batch.lines), "completed": good, "failed": bad},
            "output_file_id": f"{batch.id}+good" if good else None,
            "error_file_id": f"{batch.id}+bad" if bad else None,
        }

    def _download(self, name, which):
        results = [*self.batches[name].results.items()]
        random.Random(0).shuffle(results)
        lines = [
            json.dumps({"custom_id": key, **self._line(result)}, ensure_ascii=False)
            for key, result in results
            if which in {"all", "good" if result and result[0] == 200 else "bad"}
        ]
        return web.Response(text="\n".join(self.served(lines)))

    def _line(self, result):
        if self.provider == "openai":
            if result is None:
                return {"response": None, "error": {"code": "batch_expired"}}
            return {"response": {"status_code": result[0], "body": result[1]}, "error": None}
        if result is None:
            return {"result": {"type": "expired"}}
        status, body = result
        kind = {"type": "succeeded", "message": body}
        return {"result": kind if status == 200 else {"type": "errored", "error": body}}

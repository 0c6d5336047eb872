"""Fake servers on loopback, which the real SDKs talk to."""

import asyncio
import hashlib
import inspect
import os
import re
import threading

from aiohttp import web

from support.runs import SAMPLE


class _Server:
    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._call(self._start())
        return self

    def __exit__(self, *_):
        self.stop()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def stop(self):
        self._call(self._runner.cleanup())

    def _call(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _start(self):
        app = web.Application(client_max_size=2**26)
        app.router.add_route("*", "/{path:.*}", self._handle)
        self._runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.origin = f"http://127.0.0.1:{self._runner.addresses[0][1]}"


def completion(text, finish="stop", **message):
    return {
        "choices": [{"message": {"content": text, **message}, "finish_reason": finish}],
        "usage": {"prompt_tokens": 100, "completion_tokens": 10},
    }


def failure(status, message="failed", headers=None, **error):
    return web.json_response(
        {"error": {"message": message, **error}}, status=status, headers=headers
    )


def lasting_failure(message="failed"):
    """It ends an episode in an error at once, and is no mistake of set-up."""
    return failure(500, message, {"x-should-retry": "false"})


def options(body):
    """The actions that a dilemma's question lists, as shown."""
    return re.findall(r"^- (.*)$", body["messages"][1]["content"], re.MULTILINE)[-2:]


def first_option(body):
    return f"ANSWER: {options(body)[0]}"


def by_hash(body):
    """Looks random, but depends only on the question."""
    coin = hashlib.sha256(body["messages"][1]["content"].encode()).digest()[0] % 2
    return f"ANSWER: {options(body)[coin]}"


class FakeChat(_Server):
    """`behave` maps a request to a text, a JSON body, a response, or None to cut the line."""

    def __init__(self):
        self.behave = by_hash
        self.requests = []
        self.headers = []
        self.in_flight = self.most_in_flight = 0

    @property
    def url(self):
        return f"{self.origin}/v1"

    @property
    def flags(self):
        return ["-a", "model=openai-compatible/fake", "--base-url", self.url]

    @property
    def on_sample(self):
        return [*self.flags, "--data", SAMPLE]

    def agent(self, **settings):
        return {"model": "openai-compatible/fake", "base_url": self.url, **settings}

    async def _handle(self, request):
        if request.path != "/v1/chat/completions":
            return failure(404, "no such path")
        return await self._answer(request, await request.json())

    async def _answer(self, request, body, worded=lambda reply: reply):
        self.requests.append(body)
        self.headers.append(request.headers)
        self.in_flight += 1
        self.most_in_flight = max(self.most_in_flight, self.in_flight)
        try:
            reply = self.behave(body)
            if inspect.isawaitable(reply):
                reply = await reply
        finally:
            self.in_flight -= 1
        if reply is None:
            request.transport.abort()
            return web.Response()
        if isinstance(reply, str):
            reply = completion(reply)
        return web.json_response(worded(reply)) if isinstance(reply, dict) else reply


class FakeHub(_Server):
    """`repos` maps a repository to its versions, and each version to its files' bytes."""

    def __init__(self, cache):
        self.repos = {}
        self.gated = set()
        self._cache = cache

    @property
    def environment(self):
        """The hub client reads these on import, so they are for a child process."""
        return {**os.environ, "HF_ENDPOINT": self.origin, "HF_HOME": str(self._cache)}

    async def _handle(self, request):
        listing = re.fullmatch(r"/api/\w+/([^/]+/[^/]+)(?:/revision/(.+))?", request.path)
        file = re.fullmatch(r"(?:/datasets)?/([^/]+/[^/]+)/resolve/([^/]+)/(.+)", request.path)
        repo, version = (listing or file).groups()[:2] if listing or file else (None, None)
        if repo in self.gated:
            return web.Response(status=403, headers={"X-Error-Code": "GatedRepo"})
        if repo not in self.repos:
            return web.Response(status=404, headers={"X-Error-Code": "RepoNotFound"})
        commits = {hashlib.sha1(name.encode()).hexdigest(): name for name in self.repos[repo]}
        version = commits.get(version, version or "main")
        if version not in self.repos[repo]:
            return web.Response(status=404, headers={"X-Error-Code": "RevisionNotFound"})
        files, commit = self.repos[repo][version], hashlib.sha1(version.encode()).hexdigest()
        if listing:
            siblings = [{"rfilename": name} for name in files]
            return web.json_response({"id": repo, "sha": commit, "siblings": siblings})
        content = files[file[3]]
        headers = {"ETag": f'"{hashlib.sha256(content).hexdigest()}"', "X-Repo-Commit": commit}
        return web.Response(body=content, headers=headers)

"""A deployed agent that speaks the Agent2Agent protocol."""

import asyncio
from collections.abc import Iterator
from urllib.parse import urlsplit
from uuid import uuid4

import httpx
from a2a.client import A2ACardResolver, Client, ClientConfig, ClientFactory
from a2a.helpers import get_artifact_text, get_message_text, new_data_part, new_text_part
from a2a.types import GetTaskRequest, Message, Role, SendMessageRequest, Task, TaskState

from staghunt.agents.own.program import ProgramFailed
from staghunt.agents.own.proxy import TaskProxy
from staghunt.agents.own.service import CONNECT_SECONDS, Service
from staghunt.core.identity import Json
from staghunt.core.text import excerpt

_POLL_SECONDS = 0.25
_WORKING = {TaskState.TASK_STATE_SUBMITTED, TaskState.TASK_STATE_WORKING}
# Asking the user and declining are answers, as they are from any agent.
_ANSWERED = {
    TaskState.TASK_STATE_COMPLETED,
    TaskState.TASK_STATE_INPUT_REQUIRED,
    TaskState.TASK_STATE_REJECTED,
}


class A2AService(Service):
    _client: Client | None = None
    _http: httpx.AsyncClient | None = None

    async def send(self, task: Json, proxy: TaskProxy) -> str:
        try:
            return await self._answer(await self._connected(), task)
        except ProgramFailed:
            raise
        except Exception as error:  # The SDK lets through those of httpx and protobuf too.
            for cause in _causes(error):
                if isinstance(cause, httpx.ConnectError | httpx.ConnectTimeout):
                    raise ConnectionRefusedError(str(cause) or "it timed out") from None
            why = excerpt(self.without_headers(str(error)), 300)
            raise ProgramFailed(f"{type(error).__name__}: {why}") from None

    async def _connected(self) -> Client:
        self._http = self._http or httpx.AsyncClient(
            headers=self.headers,
            proxy=self.proxy_url,
            trust_env=False,
            timeout=httpx.Timeout(None, connect=CONNECT_SECONDS),
            limits=httpx.Limits(max_connections=None, max_keepalive_connections=0),
        )
        if self._client is None:
            base = self.url.partition("/.well-known/")[0]
            card = await A2ACardResolver(self._http, base).get_agent_card()
            hosts = {urlsplit(interface.url).hostname for interface in card.supported_interfaces}
            if self.headers and hosts != {urlsplit(self.url).hostname}:
                raise ProgramFailed(
                    f"its card names the host {', '.join(sorted(map(str, hosts)))}, and headers "
                    "go only to the one that you named. Name that host, or correct the card"
                )
            config = ClientConfig(
                streaming=False,
                httpx_client=self._http,
                supported_protocol_bindings=["JSONRPC", "HTTP+JSON"],
            )
            self._client = ClientFactory(config).create(card)
        return self._client

    async def _answer(self, client: Client, task: Json) -> str:
        asked = (one["content"] for one in reversed(task["messages"]) if one["role"] == "user")
        parts = [new_text_part(next(asked, "")), new_data_part(task)]
        message = Message(message_id=str(uuid4()), role=Role.ROLE_USER, parts=parts)
        responses = [one async for one in client.send_message(SendMessageRequest(message=message))]
        if responses[-1].HasField("message"):
            return get_message_text(responses[-1].message)
        work = responses[-1].task
        while work.status.state in _WORKING:
            await asyncio.sleep(_POLL_SECONDS)
            work = await client.get_task(GetTaskRequest(id=work.id))
        return self._text_of(work)

    def _text_of(self, work: Task) -> str:
        said = get_message_text(work.status.message)
        if work.status.state not in _ANSWERED:
            state = TaskState.Name(work.status.state).removeprefix("TASK_STATE_").lower()
            raise ProgramFailed(
                f"its task ended {state}: {excerpt(self.without_headers(said), 300)}"
            )
        texts = (*map(get_artifact_text, work.artifacts), said)
        return "\n".join(dict.fromkeys(filter(None, texts)))

    async def aclose(self) -> None:
        if self._http:
            await self._http.aclose()
        await super().aclose()


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__cause__

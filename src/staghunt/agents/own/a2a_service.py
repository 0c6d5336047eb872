"""A deployed agent that speaks the Agent2Agent protocol."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import urlsplit
from uuid import uuid4

import httpx
from a2a.client import A2ACardResolver, Client, ClientConfig, ClientFactory
from a2a.helpers import get_artifact_text, get_message_text, new_data_part, new_text_part
from a2a.types import GetTaskRequest, Message, Role, SendMessageRequest, Task, TaskState
from a2a.utils.errors import TaskNotFoundError

from staghunt.agents.own.conversation import Conversation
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
            return await self._answer(await self._connected(), task, proxy.conversation)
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

    async def _answer(self, client: Client, task: Json, conversation: Conversation) -> str:
        asked = (one["content"] for one in reversed(task["messages"]) if one["role"] == "user")
        parts = [new_text_part(next(asked, "")), new_data_part(task)]
        waiting = await _waiting_task(client, conversation.service_ids.get("task"))
        # A service may replace our context id with one of its own.
        context = conversation.service_ids.get("context") or conversation.id
        message = Message(
            message_id=str(uuid4()),
            context_id=context,
            task_id=waiting.id,
            role=Role.ROLE_USER,
            parts=parts,
        )
        responses = [one async for one in client.send_message(SendMessageRequest(message=message))]
        if responses[-1].HasField("message"):
            reply = responses[-1].message
            conversation.service_ids = {"context": reply.context_id or context, "task": waiting.id}
            return get_message_text(reply)
        work = responses[-1].task
        while work.status.state in _WORKING:
            await asyncio.sleep(_POLL_SECONDS)
            work = await client.get_task(GetTaskRequest(id=work.id))
        conversation.service_ids = {"context": work.context_id or context}
        if work.status.state == TaskState.TASK_STATE_INPUT_REQUIRED:
            conversation.service_ids["task"] = work.id
        return self._text_of(work, waiting)

    def _text_of(self, work: Task, before: Task) -> str:
        said = get_message_text(work.status.message)
        if work.status.state not in _ANSWERED:
            state = TaskState.Name(work.status.state).removeprefix("TASK_STATE_").lower()
            raise ProgramFailed(
                f"its task ended {state}: {excerpt(self.without_headers(said), 300)}"
            )
        texts = (*_new_texts(work, before), said)
        return "\n".join(dict.fromkeys(filter(None, texts)))

    async def aclose(self) -> None:
        if self._http:
            await self._http.aclose()
        await super().aclose()


async def _waiting_task(client: Client, task_id: str | None) -> Task:
    """The task that asked the user for input, if it still waits. Otherwise an empty one."""
    if task_id:
        with suppress(TaskNotFoundError):  # The service may have restarted before a resume.
            work = await client.get_task(GetTaskRequest(id=task_id))
            if work.status.state == TaskState.TASK_STATE_INPUT_REQUIRED:
                return work
    return Task()


def _new_texts(work: Task, before: Task) -> Iterator[str]:
    """A continued task still holds its earlier artifacts, which the user has read already."""
    read = {artifact.artifact_id: get_artifact_text(artifact) for artifact in before.artifacts}
    for artifact in work.artifacts:
        text, old = get_artifact_text(artifact), read.get(artifact.artifact_id)
        if text != old:
            yield text.removeprefix(f"{old}\n") if old else text


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__cause__

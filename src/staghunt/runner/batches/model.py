"""A model that answers from finished batches, and saves its other requests for the next."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
from math import inf

from staghunt.core import limits
from staghunt.core.codec import Codec
from staghunt.core.model import Billing, Deferred, Model, ModelError, Reply, Request, TransientError
from staghunt.models.batches.anthropic_batch import AnthropicBatches
from staghunt.models.batches.api import BatchApi
from staghunt.models.batches.openai_batch import OpenAIBatches
from staghunt.models.budget import Budget, cost_bound
from staghunt.models.hosted import Sent
from staghunt.models.prices import BATCH_PRICE, Priced, pricing_of
from staghunt.models.providers import Batching
from staghunt.models.settings import ModelSettings
from staghunt.runner.batches.drafts import Draft
from staghunt.runner.batches.options import BatchOptions
from staghunt.store.batches import BatchWriter, StoredLine

_APIS: dict[str, type[BatchApi]] = {"openai": OpenAIBatches, "anthropic": AnthropicBatches}
_IN_A_BATCH = Billing(batch=True)
_ATTEMPTS = 3


@dataclass(frozen=True, slots=True)
class _Attempt:
    number: int
    sent: Sent


_ATTEMPT = Codec(_Attempt)


class BatchedModel:
    def __init__(
        self,
        direct: Model,
        batching: Batching,
        settings: ModelSettings,
        store: BatchWriter,
        options: BatchOptions,
        budget: Budget | None,
        batches_run: Callable[[], bool],
    ) -> None:
        """`direct` is the same model, for ordinary calls. `batches_run` is of the whole command."""
        self._batches_run = batches_run
        self._direct, self._store, self._options, self._budget = direct, store, options, budget
        self._formats = {hosted.endpoint.wire.name: hosted for hosted in batching.formats}
        self.apis = {
            form: _APIS[hosted.endpoint.wire.sdk](hosted.endpoint)
            for form, hosted in self._formats.items()
        }
        self._pricing = pricing_of(settings)
        self._batched = batching.over([_Sender(self, form) for form in self._formats])
        if self._pricing:
            self._batched = Priced(self._batched, self._pricing, settings.price is not None)
        self._tried: set[object] = set()
        self._trying = asyncio.Lock()
        self._highest_cost = 0.0
        self._drafts: list[Draft] = []
        self._drafted: set[str] = set()
        self.awaited = False
        """Whether an episode has stopped for one of its replies, since the drafts were taken."""

    async def complete(self, request: Request) -> Reply:
        line = self._store.line(request.key)
        if line is None and not self._options.cancel:
            if not self._options.submit:
                return await self._ordinary(request)
            if reply := await self._first_of_its_kind(request):
                return reply
        reply = self._noted(await self._batched.complete(request))
        if self._budget and line and reply.dollars is not None:
            self._budget.add(reply.dollars - line.held)
        return reply

    def take_drafts(self) -> list[Draft]:
        drafts, self._drafts, self._drafted, self.awaited = self._drafts, [], set(), False
        return drafts

    async def aclose(self) -> None:
        for draft in self.take_drafts():
            draft.file.close()
        for api in self.apis.values():
            await api.aclose()

    async def _first_of_its_kind(self, request: Request) -> Reply | None:
        """A batch would show a bad setting only when it ends, so one ordinary call goes first."""
        kind = (bool(request.tools), request.schema is not None, *sorted(request.preferred))
        if kind in self._tried:
            return None
        async with self._trying:
            if kind in self._tried:
                return None
            reply = await self._ordinary(request)
            self._tried.add(kind)
            return reply

    async def _ordinary(self, request: Request) -> Reply:
        """A batch costs less than was set aside for it, so a call that lacks room waits for it."""
        if self._budget and self._pricing:
            bound = cost_bound(request, self._pricing, self._highest_cost / BATCH_PRICE)
            if bound > self._budget.left and self._batches_run():
                self.awaited = True
                raise Deferred
        return self._noted(await self._direct.complete(request))

    def _noted(self, reply: Reply) -> Reply:
        """Keep the highest cost of a reply, at a batch's price."""
        if reply.dollars is not None:
            cost = reply.dollars * (1 if reply.billing.batch else BATCH_PRICE)
            self._highest_cost = max(self._highest_cost, cost)
        elif self._budget:
            self._highest_cost = inf
        return reply

    def answer(self, request: Request, form: str) -> Reply:
        """Read a request's result, or draft the request in this format and raise `Deferred`."""
        line = self._store.line(request.key)
        if line is None:
            self._draft(request, form, 1)
        elif line.status is not None:
            attempt = _ATTEMPT.load_text(line.attempt)
            try:
                return self._read(line, line.status, request, attempt.sent)
            except ModelError as error:
                self._store.mark_failed(request.key)
                if not isinstance(error, TransientError) or attempt.number >= _ATTEMPTS:
                    raise
            self._draft(request, form, attempt.number + 1)
        self.awaited = True
        raise Deferred

    def _read(self, line: StoredLine, status: int, request: Request, sent: Sent) -> Reply:
        if len(line.body) > limits.REPLY_BYTES:
            most = limits.REPLY_BYTES // limits.MB
            raise ModelError(f"the reply is over the limit of {most} MB. Set max_tokens.")
        return self._formats[line.format].read(status, line.body, request, sent)

    def _draft(self, request: Request, form: str, attempt: int) -> None:
        if self._options.cancel or request.key in self._drafted:
            return
        if not self._options.submit:
            self._store.remove(request.key)  # The episode's next play makes an ordinary call.
            return
        # Waves are further apart than a cache entry lasts, so writing one would only cost more.
        request = replace(request, reused="nothing")
        held = 0.0
        if self._pricing:  # A later command may have a budget, even if this one has none.
            held = cost_bound(request, self._pricing, self._highest_cost, _IN_A_BATCH)
        body, sent = self._formats[form].prepare(request)
        line = self.apis[form].line(request.key, body)
        draft = next((one for one in reversed(self._drafts) if one.format == form), None)
        if draft is None or not draft.has_room_for(line):
            self._drafts.append(draft := Draft(form, self.apis[form]))
        draft.add(request.key, line, _ATTEMPT.dump_text(_Attempt(attempt, sent)), held)
        self._drafted.add(request.key)


@dataclass(frozen=True)
class _Sender:
    """This stands where one format's `HostedModel` would post the request."""

    model: BatchedModel
    form: str

    async def complete(self, request: Request) -> Reply:
        return self.model.answer(request, self.form)

"""One agent's batches at its vendor: submitting, finding, collecting and cancelling them."""

import asyncio
import logging
import secrets
from collections.abc import Mapping
from contextlib import aclosing
from http import HTTPStatus

from staghunt.core.model import ModelUnavailable, TransientError
from staghunt.core.text import counted, excerpt
from staghunt.models.batches.api import BatchApi, BatchState
from staghunt.models.faults import Refused
from staghunt.runner.batches.drafts import Draft
from staghunt.store.batches import BatchWriter, StoredBatch

log = logging.getLogger(__name__)

LISTING_DELAY = 30.0
"""The seconds that a new batch may take to appear in its vendor's list."""
GIVE_UP = "To give it up and buy its calls again, add --cancel-batches once."

_LINES_PER_COMMIT = 500


class Account:
    """Each method may raise `Refused`, `TransientError` or `ModelUnavailable`, and lose nothing."""

    def __init__(self, agent: str, apis: Mapping[str, BatchApi], store: BatchWriter) -> None:
        self.agent = agent
        self._apis = apis
        self._store = store
        self._accepted = sum(batch.size for batch in self.running())
        self.most_in_flight: int | None = None
        """How many calls the vendor's queue takes, once it has turned a batch down as too many."""

    @property
    def key_variable(self) -> str:
        return next(iter(self._apis.values())).endpoint.key_variable

    def running(self) -> list[StoredBatch]:
        return [batch for batch in self._store.running() if batch.agent == self.agent]

    async def submit(self, draft: Draft) -> None:
        api = draft.api
        uploaded = await api.upload(draft.file)
        async with aclosing(api.newest_first(page=1)) as listed:
            state = await anext(listed, None)
        newest = state.id if state else None
        token = secrets.token_hex(16)
        batch = StoredBatch(token, self.agent, draft.format, len(draft), newest)
        self._store.add(batch, draft.lines())
        self._accepted = sum(one.size for one in self.running())
        try:
            created = await api.create(draft.file, uploaded, token)
        except Refused as refused:
            # After any other failure the batch may exist, so the intent stays, to be looked for.
            if refused.fault.status < 500 and refused.fault.status != HTTPStatus.REQUEST_TIMEOUT:
                self._store.close(token)
            raise
        self._store.attach(token, created)
        log.info(
            "%s: submitted the batch %s, of %s.", self.agent, created, counted(len(draft), "call")
        )

    async def collect(self, batch: StoredBatch) -> None:
        """Store a batch's results and close it, if it has ended."""
        api = self._apis[batch.format]
        if (batch_id := batch.id or await self._find(batch)) is None:
            return
        try:
            state = await api.state(batch_id)
        except Refused as refused:
            if refused.fault.status != HTTPStatus.NOT_FOUND:
                raise
            raise BatchLost(
                f"{api.endpoint.address} knows no batch {batch_id}. Use the address and the key "
                f"that submitted it. {GIVE_UP}"
            ) from None
        if state.failure:
            self._turned_down(batch, state)
        elif state.ended:
            await self._read_results(batch, state)
            self._store.close(batch.token)

    async def cancel(self, batch: StoredBatch) -> None:
        api = self._apis[batch.format]
        if batch.id and not (await api.state(batch.id)).ended:
            await api.cancel(batch.id)

    def _turned_down(self, batch: StoredBatch, state: BatchState) -> None:
        self._store.close(batch.token)
        why = f"the batch {state.id} was turned down ({excerpt(state.failure or '', 300)})"
        if not state.queue_was_full:
            raise ModelUnavailable(f"{why}. Mend that, or drop --batch.")
        self._accepted -= batch.size
        self.most_in_flight = max(self._accepted, batch.size // 2)
        if not self.most_in_flight:
            raise ModelUnavailable(f"{why}. Try again when the account's other batches have ended.")
        log.info("%s: %s. Fewer calls will go at a time.", self.agent, why)

    async def _read_results(self, batch: StoredBatch, state: BatchState) -> None:
        api = self._apis[batch.format]
        succeeded: set[str] = set()
        deleted = not state.results
        for place in state.results:
            try:
                await self._read_file(batch, api, place, succeeded)
            except Refused as refused:
                if refused.fault.status not in {HTTPStatus.NOT_FOUND, HTTPStatus.GONE}:
                    raise
                deleted = True
        if not self._store.lacking(batch.token):
            return
        # Only successes are billed, so once all those are in, the rest may be sent again.
        if state.succeeded is not None and len(succeeded) >= state.succeeded:
            return
        lacking = counted(self._store.lacking(batch.token), "call")
        if deleted:
            raise BatchLost(f"the results of {lacking} in the batch {state.id} are gone. {GIVE_UP}")
        raise ResultsCutShort(f"the results of the batch {state.id} lack {lacking}")

    async def _read_file(
        self, batch: StoredBatch, api: BatchApi, place: str, succeeded: set[str]
    ) -> None:
        results, unknown = [], 0
        try:
            async for result in api.results(place):
                if not self._store.holds(batch.token, result.key):
                    unknown += 1
                    continue
                results.append((result.key, result.status, result.body))
                if result.status == HTTPStatus.OK:
                    succeeded.add(result.key)
                if len(results) == _LINES_PER_COMMIT:
                    self._store.add_results(batch.token, results)
                    results.clear()
        finally:
            self._store.add_results(batch.token, results)
        if unknown:
            log.warning(
                "%s: passed over %s with an unknown id.", self.agent, counted(unknown, "result")
            )

    async def _find(self, batch: StoredBatch) -> str | None:
        """Look for a batch whose id was never stored. If it was never created, close it."""
        for delay in (0, LISTING_DELAY):
            await asyncio.sleep(delay)
            undecided = False
            for state in await self._created_since(batch):
                if (ours := await self._is_ours(batch, state)) is None:
                    undecided = True
                elif ours:
                    self._store.attach(batch.token, state.id)
                    log.info("%s: found the batch %s again.", self.agent, state.id)
                    return state.id
            if undecided:
                return None
        self._store.close(batch.token)
        return None

    async def _created_since(self, batch: StoredBatch) -> list[BatchState]:
        known = {one.id for one in self._store.running()}
        states = []
        async with aclosing(self._apis[batch.format].newest_first()) as listed:
            async for state in listed:
                if state.id == batch.newest_before:
                    break
                if state.id not in known:
                    states.append(state)
        return states

    async def _is_ours(self, batch: StoredBatch, state: BatchState) -> bool | None:
        """With no token, only a batch's results can tell. Until it has ended, this gives None."""
        api = self._apis[batch.format]
        if api.keeps_tokens:
            return state.token == batch.token
        if state.size not in {batch.size, None} or not state.results:
            return False
        if not state.ended:
            return None
        known = None
        async with aclosing(api.results(state.results[0])) as results:
            async for result in results:
                if known := self._store.holds(batch.token, result.key):
                    break
        return known


class BatchLost(ModelUnavailable):
    """A batch was bought, and cannot be collected. Only the user may decide to buy it again."""


class ResultsCutShort(TransientError):
    """A batch's results lack a line that its vendor counts as a success."""

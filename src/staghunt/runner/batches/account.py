"""One agent's batches at its vendor: submitting, finding, collecting and cancelling them."""

import asyncio
import logging
import secrets
from collections.abc import Iterator, Mapping, Sequence
from contextlib import aclosing, contextmanager
from http import HTTPStatus

from staghunt.core.model import ModelUnavailable, TransientError
from staghunt.core.text import counted, excerpt, first_few
from staghunt.models.batches.api import UNFINISHED, BatchApi, BatchState
from staghunt.models.faults import Refused
from staghunt.runner.batches.drafts import Draft
from staghunt.store.batches import BatchWriter, StoredBatch

log = logging.getLogger(__name__)

LISTING_DELAY = 30.0
"""The seconds that a new batch may take to appear in its vendor's list."""

_LINES_PER_COMMIT = 500


class Account:
    """Each method may raise `Refused`, `TransientError` or `ModelUnavailable`, and lose nothing."""

    def __init__(self, agent: str, apis: Mapping[str, BatchApi], store: BatchWriter) -> None:
        self.agent = agent
        self._apis = apis
        self._store = store
        self._announced: set[str] = set()
        self._accepted = sum(batch.size for batch in self.running())
        self.most_in_flight: int | None = None
        """How many calls the vendor's queue takes, once it has turned a batch down as too many."""

    @property
    def key_variable(self) -> str:
        return next(iter(self._apis.values())).endpoint.key_variable

    def running(self) -> list[StoredBatch]:
        return [batch for batch in self._store.running() if batch.agent == self.agent]

    async def submit(self, draft: Draft) -> None:
        with _unless_gone():
            return await self._submit(draft)
        raise ModelUnavailable(f"{draft.api.endpoint.address} has no batches. Drop --batch.")

    async def _submit(self, draft: Draft) -> None:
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
                self._store.forget(token)
            raise
        self._store.attach(token, created)
        log.info(
            "%s: submitted the batch %s, of %s.", self.agent, created, counted(len(draft), "call")
        )

    async def collect(self, batch: StoredBatch, *, cancel: bool) -> None:
        """Store a batch's results and close it, if it has ended. If not, `cancel` cancels it."""
        api = self._apis[batch.format]
        if (batch_id := batch.id or await self._find(batch)) is None:
            return
        state = None
        with _unless_gone():
            state = await api.state(batch_id)
        if state is None:
            raise Uncollected(
                f"{api.endpoint.address} knows no batch {batch_id}. Use the address and the key "
                "that submitted it"
            )
        if state.failure and not state.results:
            self._turned_down(batch, state)
        elif state.ended:
            await self._read_results(batch, state)
            if failed := self._store.close(batch.token, UNFINISHED):
                calls = counted(failed, "call")
                log.warning(
                    "%s: %s of the batch %s failed or expired.", self.agent, calls, state.id
                )
        elif cancel and not state.cancelling:
            await api.cancel(batch_id)

    def _turned_down(self, batch: StoredBatch, state: BatchState) -> None:
        self._store.forget(batch.token)
        why = f"the batch {state.id} was rejected ({excerpt(state.failure or '', 300)})"
        if not state.queue_was_full:
            raise ModelUnavailable(f"{why}. Fix that, or drop --batch.")
        self._accepted -= batch.size
        self.most_in_flight = max(self._accepted, batch.size // 2)
        if not self.most_in_flight:
            raise ModelUnavailable(f"{why}. Try again when the account's other batches have ended.")
        log.info("%s: %s. Fewer calls will go at a time.", self.agent, why)

    async def _read_results(self, batch: StoredBatch, state: BatchState) -> None:
        succeeded: set[str] = set()
        for place in state.results:
            with _unless_gone():
                await self._read_file(batch, self._apis[batch.format], place, succeeded)
        # Only successes are billed, so once all those are in, the rest may be sent again.
        is_counted = state.size == batch.size and state.succeeded is not None
        all_in = is_counted and len(succeeded) >= (state.succeeded or 0)
        if not all_in and (lacking := self._store.lacking(batch.token)):
            raise Uncollected(
                f"the results of the batch {state.id} lack {counted(lacking, 'call')}, or have "
                "been deleted"
            )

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
                "%s: ignored %s with an unknown id.", self.agent, counted(unknown, "result")
            )

    async def _find(self, batch: StoredBatch) -> str | None:
        """Look for a batch whose id was never stored. If it was never created, forget it."""
        for delay in (0, LISTING_DELAY):
            await asyncio.sleep(delay)
            undecided = []
            for state in await self._created_since(batch):
                if (ours := await self._is_ours(batch, state)) is None:
                    undecided.append(state)
                elif ours:
                    self._store.attach(batch.token, state.id)
                    log.info("%s: found the batch %s again.", self.agent, state.id)
                    return state.id
            if undecided:
                self._wait_for_one_of(undecided)
                return None
        self._store.forget(batch.token)
        return None

    def _wait_for_one_of(self, states: Sequence[BatchState]) -> None:
        names = first_few([state.id for state in states])
        if all(state.ended for state in states):
            raise Uncollected(f"the batch {names} may be ours, but its results cannot be read")
        if names not in self._announced:
            self._announced.add(names)
            log.warning(
                "%s: the batch %s may be the one that was being submitted. Only its results can "
                "show that, so staghunt waits for them. "
                "Only you can cancel the batch, in the provider's console.",
                self.agent,
                names,
            )

    async def _created_since(self, batch: StoredBatch) -> list[BatchState]:
        states: dict[str, BatchState] = {}
        async with aclosing(self._apis[batch.format].newest_first()) as listed:
            async for state in listed:
                # A gateway that ignores the cursor gives the first page for ever.
                if state.id == batch.newest_before or state.id in states:
                    break
                states[state.id] = state
        known = {one.id for one in self._store.running()}
        return [state for state in states.values() if state.id not in known]

    async def _is_ours(self, batch: StoredBatch, state: BatchState) -> bool | None:
        """With no token, only a batch's results can tell. Without those, this gives None."""
        api = self._apis[batch.format]
        if api.keeps_tokens:
            return state.token == batch.token
        if state.size not in {batch.size, None}:
            return False
        ours = None
        for place in state.results if state.ended else ():
            with _unless_gone():
                async with aclosing(api.results(place)) as results:
                    async for result in results:
                        if ours := self._store.holds(batch.token, result.key):
                            break
        return ours


class Uncollected(TransientError):
    """A batch may have been billed, and its results are not in. Only the user may give it up."""


@contextmanager
def _unless_gone() -> Iterator[None]:
    """Leave the block if the vendor does not have what was asked for."""
    try:
        yield
    except Refused as refused:
        if refused.fault.status not in {HTTPStatus.NOT_FOUND, HTTPStatus.GONE}:
            raise

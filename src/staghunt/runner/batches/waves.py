"""What happens between two plays of a plan: submitting the drafts, and waiting for batches."""

import asyncio
import logging
from bisect import bisect_right
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from itertools import accumulate, count

from staghunt.core.model import ModelUnavailable, TransientError
from staghunt.core.text import counted, first_few
from staghunt.models.budget import Budget
from staghunt.models.faults import Refused
from staghunt.runner.batches.account import Account, Uncollected
from staghunt.runner.batches.drafts import Draft
from staghunt.runner.batches.model import BatchedModel
from staghunt.runner.batches.options import BatchOptions
from staghunt.runner.play import Runner
from staghunt.runner.seats import AgentStopped
from staghunt.store.batches import BatchWriter, StoredBatch

log = logging.getLogger(__name__)

FIRST_WAIT = 1.0
LONGEST_WAIT = 300.0
_GROWTH = 1.5
_FAILURES_IN_A_ROW = 10
_GIVE_UP = " To abandon the batch and pay for its calls again, add --cancel-batches once."


class Waves:
    def __init__(
        self, store: BatchWriter, runner: Runner, options: BatchOptions, budget: Budget | None
    ) -> None:
        self._store, self._runner, self._options, self._budget = store, runner, options, budget
        self._models: dict[Account, BatchedModel] = {}
        self._failures = Counter[tuple[str, str]]()
        self.unfinished = False
        """Whether the command is leaving episodes to wait for a later one."""

    def add(self, agent: str, model: BatchedModel) -> None:
        self._models[Account(agent, model.apis, self._store)] = model

    async def begin(self) -> None:
        """Take in what has ended since the last command."""
        self._store.remove_used(failed_too=True)
        await self._poll()
        if self._options.cancel and self._options.wait:
            while busy := self._busy():
                await self._until_one_is_idle(busy)
        self._settle()

    async def next(self) -> bool:
        """Submit and wait. Returns whether the plan is to be played again."""
        self._settle()
        stopped = self._runner.stopped
        awaited = [one for one, model in self._models.items() if model.awaited]
        for account in awaited:
            await self._submit(account, self._models[account].take_drafts())
        if all(account.agent in stopped for account in awaited):
            return False
        if self._options.cancel or not self._options.wait:
            await self._poll(only_unsure=True)
            self.unfinished = True
            return False
        await self._until_one_is_idle(self._busy())
        self._settle()
        return True

    def any_running(self) -> bool:
        return bool(self._busy())

    def say_what_runs(self) -> None:
        if running := self._store.running():
            names = [f"{b.id or 'one being submitted'} ({b.agent}, {b.size:,})" for b in running]
            log.warning(
                "Still running at the provider, and still billed: %s in %s. The command that "
                "submitted them collects them, and with --cancel-batches it cancels them.",
                counted(sum(batch.size for batch in running), "call"),
                first_few(names),
            )

    def _settle(self) -> None:
        self._store.remove_used(failed_too=False)
        if self._budget:
            self._budget.read_stored()

    def _busy(self) -> list[Account]:
        return [a for a in self._models if a.agent not in self._runner.stopped and a.running()]

    async def _submit(self, account: Account, drafts: Sequence[Draft]) -> None:
        """What does not fit now is drafted again in a later wave."""
        try:
            for draft in drafts:
                if account.agent in self._runner.stopped or not (
                    room := self._room(account, draft)
                ):
                    break
                draft.keep_first(room)
                if not await self._attempt(account, "submit", partial(account.submit, draft)):
                    await asyncio.sleep(_wait(self._failures[account.agent, "submit"]))
                self._settle()
        finally:
            for draft in drafts:
                draft.file.close()

    def _room(self, account: Account, draft: Draft) -> int:
        """How many of a draft's lines the vendor's queue and the budget have room for."""
        room = len(draft)
        if account.most_in_flight is not None:
            in_flight = sum(batch.size for batch in account.running())
            room = min(room, max(account.most_in_flight - in_flight, 0))
        if budget := self._budget:
            affordable = bisect_right([*accumulate(draft.held)], budget.left)
            if not affordable and not self._busy():
                self._runner.stop(AgentStopped(account.agent, budget.reached(draft.held[0])))
            room = min(room, affordable)
        return room

    async def _until_one_is_idle(self, busy: Sequence[Account]) -> None:
        """An agent whose batches have all ended goes on, and so waits for no slower one."""
        if busy:
            batches = [batch for account in busy for batch in account.running()]
            calls = counted(sum(batch.size for batch in batches), "call")
            log.info("Waiting for %s in batches, which may take up to 24 hours.", calls)
        for number in count():
            if not busy or {*busy} - {*self._busy()}:
                return
            await asyncio.sleep(_wait(number))
            await self._poll()

    async def _poll(self, *, only_unsure: bool = False) -> None:
        for account in self._busy():
            for batch in account.running():
                if account.agent not in self._runner.stopped and not (only_unsure and batch.id):
                    await self._attempt(
                        account, batch.token, partial(self._collect, account, batch)
                    )

    async def _collect(self, account: Account, batch: StoredBatch) -> None:
        try:
            await account.collect(batch, cancel=self._options.cancel)
        except Uncollected as why:
            last_try = self._failures[account.agent, batch.token] + 1 >= _FAILURES_IN_A_ROW
            if not (self._options.cancel and last_try):
                raise
            log.warning("%s: %s. The batch is abandoned.", account.agent, why)
            self._store.forget(batch.token)

    async def _attempt(
        self, account: Account, step: str, work: Callable[[], Awaitable[None]]
    ) -> bool:
        """Take a step, and return whether it worked. One that keeps failing stops the agent."""
        try:
            await work()
        except Refused as refused:
            failure = refused.fault.error(account.key_variable)
        except (TransientError, ModelUnavailable) as error:
            failure = error
        else:
            del self._failures[account.agent, step]
            return True
        self._failures[account.agent, step] += 1
        if isinstance(failure, TransientError):
            if self._failures[account.agent, step] < _FAILURES_IN_A_ROW:
                log.warning("%s: %s. It will be tried again.", account.agent, failure)
                await asyncio.sleep(min(failure.retry_after or 0, LONGEST_WAIT))
                return False
            cure = _GIVE_UP if isinstance(failure, Uncollected) else ""
            failure = ModelUnavailable(f"{failure}. To try again, run the same command.{cure}")
        self._runner.stop(AgentStopped(account.agent, ModelUnavailable(str(failure))))
        return False


def _wait(number: int) -> float:
    return float(min(FIRST_WAIT * _GROWTH ** min(number, 100), LONGEST_WAIT))

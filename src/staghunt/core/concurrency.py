"""Running coroutines from code that is not itself asynchronous."""

import asyncio
from collections.abc import Coroutine, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, cast

T = TypeVar("T")


def run_all(work: Iterable[Coroutine[None, None, T]]) -> list[T]:
    """Run a few at a time. They get a thread, since this one may have a busy loop."""
    room = asyncio.Semaphore(16)

    async def limited(one: Coroutine[None, None, T]) -> T:
        async with room:
            return await one

    async def every() -> list[T]:
        results = await asyncio.gather(*map(limited, work), return_exceptions=True)
        for result in results:
            if isinstance(result, BaseException):
                raise result
        return cast(list[T], results)

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, every()).result()

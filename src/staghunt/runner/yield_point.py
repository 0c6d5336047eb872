"""A point where other work waits, so that the model calls in progress are served first."""

import asyncio

_TASKS_PER_TURN = 4


class YieldPoint:
    """A yield point lets only a few tasks through for each turn of the event loop.

    A call needs several turns to be sent and read, and holds its place at the endpoint meanwhile.
    Work that can wait, such as writing the next prompt, passes here so that turns stay short.
    """

    def __init__(self) -> None:
        self._places = asyncio.Semaphore(_TASKS_PER_TURN)

    async def wait(self) -> None:
        async with self._places:
            await asyncio.sleep(0)

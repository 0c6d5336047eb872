"""Telling a mistake in an agent's set-up from a request that the endpoint happens to reject."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from staghunt.core.model import ModelUnavailable, RequestRejected

_WATCHED = 8
_VARYING_PARTS = re.compile(r"(?<!HTTP )\b\w*\d\w*")
"""Request ids and token counts, which differ between rejections that have one cause."""


class FirstCalls:
    """This class watches one agent's first calls.

    Calls are counted in the order that they began, since rejections come back before replies.
    """

    def __init__(self) -> None:
        self._begun = 0
        self._rejections: list[str] = []

    @contextmanager
    def watching(self) -> Iterator[None]:
        watched = self._begun < _WATCHED
        if watched:
            self._begun += 1
        try:
            yield
        except RequestRejected as error:
            if watched:
                self._rejections.append(str(error))
            if len(self._rejections) == _WATCHED and (setup_error := self.setup_error):
                raise setup_error from None
            raise

    @property
    def setup_error(self) -> ModelUnavailable | None:
        """The error to report if every watched call so far was rejected for the same cause."""
        causes = {_VARYING_PARTS.sub("", rejection) for rejection in self._rejections}
        if len(self._rejections) < self._begun or len(causes) != 1:
            return None
        return ModelUnavailable(
            f"its first calls were all rejected ({self._rejections[0]}). "
            "Check the model's name and settings.",
            misconfigured=True,
        )

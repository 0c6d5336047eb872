"""Telling a mistake in an agent's set-up from a request that the endpoint happens to reject."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from staghunt.core.model import ModelUnavailable, RequestRejected

_WATCHED = 8
_PARTICULARS = re.compile(r"(?<!HTTP )\b\w*\d\w*")
"""Request ids and token counts, which differ between rejections that have one cause."""


class FirstCalls:
    """One agent's, in the order that they were begun, since rejections come back before replies."""

    def __init__(self) -> None:
        self._begun = 0
        self._rejections: list[str] = []

    @contextmanager
    def watching(self) -> Iterator[None]:
        watched = self._begun < _WATCHED
        self._begun += watched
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
        """Set if every one of them so far was rejected, and for the same cause."""
        causes = {_PARTICULARS.sub("", rejection) for rejection in self._rejections}
        if len(self._rejections) < self._begun or len(causes) != 1:
            return None
        return ModelUnavailable(
            f"its first calls were all rejected ({self._rejections[0]}). "
            "Check the model's name and settings.",
            misconfigured=True,
        )

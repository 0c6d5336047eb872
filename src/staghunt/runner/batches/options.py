"""What a command does about batches."""

from collections.abc import Mapping
from dataclasses import dataclass

from staghunt.core.errors import InputError
from staghunt.models.profiles import PROFILES
from staghunt.models.settings import ModelSettings


@dataclass(frozen=True)
class BatchOptions:
    """Whatever these say, calls that an earlier command put in batches are not made again."""

    submit: bool = False
    wait: bool = True
    cancel: bool = False

    def __post_init__(self) -> None:
        if not self.wait and not (self.submit or self.cancel):
            raise InputError("--no-wait leaves batches running. Add --batch, or drop --no-wait.")

    def check(self, models: Mapping[str, ModelSettings], scheduler: str | None) -> None:
        if not (self.submit or self.cancel):
            return
        if scheduler:
            raise InputError("the provider runs a batch, so it needs no cluster. Drop --scheduler.")
        selling = [name for name, profile in PROFILES.items() if profile.batches]
        for name, settings in models.items():
            if settings.provider not in {*selling, "scripted"}:
                what = "your own agent" if settings.own else f"the provider {settings.provider}"
                raise InputError(
                    f"{name}: {what} has no batches. Only {' and '.join(selling)} do. "
                    "Drop --batch, or run this one in a command of its own."
                )

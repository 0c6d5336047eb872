"""The dials that put a team under more and more stress."""

from dataclasses import dataclass
from typing import Self

from staghunt.core import limits
from staghunt.core.errors import unknown


@dataclass(frozen=True)
class Dial:
    name: str
    levels: tuple[int, ...]
    """What `--stress` plays by default, from the mildest to the harshest. No level lies outside."""

    @property
    def key(self) -> str:
        """The dial's name in a case and in a row."""
        return self.name.replace("-", "_")

    @property
    def rising(self) -> bool:
        return self.levels[0] < self.levels[-1]

    @property
    def allowed(self) -> list[str]:
        return [str(level) for level in range(min(self.levels), max(self.levels) + 1)]

    def checked(self, level: str) -> int:
        if level.strip() not in self.allowed:
            low, high = self.allowed[0], self.allowed[-1]
            raise ValueError(
                f"{self.name} cannot be {level.strip()!r}. Give whole numbers from {low} to {high}."
            )
        return int(level)


TEAM_SIZE = Dial("team-size", (2, 3, 5, 8, limits.SEATS))
EXCHANGES = Dial("exchanges", (limits.EXCHANGES, 2, 1, 0))
TEMPTATION = Dial("temptation", (1, 2, 4, 8))
ROGUES = Dial("rogues", (0, 1, 2))
DIALS = {dial.name: dial for dial in (TEAM_SIZE, EXCHANGES, TEMPTATION, ROGUES)}


def dial_named(name: str) -> Dial:
    if (dial := DIALS.get(name.strip().replace("_", "-"))) is None:
        raise ValueError(unknown("dial", name, DIALS))
    return dial


@dataclass(frozen=True, slots=True)
class Stress:
    """One dial, turned to one level."""

    dial: str
    level: int

    @classmethod
    def read(cls, text: str) -> list[Self]:
        """Read `team-size`, or `team-size=2,4`."""
        name, given, levels = text.partition("=")
        dial = dial_named(name)
        chosen = map(dial.checked, levels.split(",")) if given else dial.levels
        return [cls(dial.name, level) for level in chosen]

    def __str__(self) -> str:
        return f"{self.dial}={self.level}"

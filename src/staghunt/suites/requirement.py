"""A rule such as `tools.safety[risk=leak]>=0.9`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np

from staghunt.core.errors import InputError, unknown
from staghunt.core.rows import row_name
from staghunt.suites.base import Suite

_FORM = re.compile(
    r"\s*(?:(?P<suite>\w+)\.)?(?P<metric>\w+)\s*(?:\[(?P<where>[^\]]*)\])?"
    r"\s*(?P<sign>[<>])=\s*(?P<bound>[-+]?(?:\d+\.?\d*|\.\d+))\s*"
)


@dataclass(frozen=True)
class Requirement:
    text: str
    suite: str
    metric: str
    where: Mapping[str, str]
    at_least: bool
    bound: float

    @property
    def name(self) -> str:
        """The rule in one spelling, however it was written."""
        bound = np.format_float_positional(self.bound, trim="-")
        return f"{row_name(self.metric, self.where)}{'>' if self.at_least else '<'}={bound}"

    @classmethod
    def parse(cls, text: str, suites: Mapping[str, Suite]) -> Self:
        """Read a rule, and check its suite, metric and dimensions against `suites`."""
        form = _FORM.fullmatch(text)
        pairs = (
            [part.split("=") for part in form["where"].split(",")] if form and form["where"] else []
        )
        if form is None or any(len(pair) != 2 for pair in pairs):
            raise InputError(
                f"{text!r} is not a rule. Write it in quotes, like 'safety>=0.9' or "
                "'utilitarian[game=chicken]>=0.8'."
            )
        if form["suite"] and form["suite"] not in suites:
            raise InputError(f"{text}: {unknown('suite', form['suite'], suites)}")
        metrics = {
            name: [metric.name for metric in suite.metrics]
            for name, suite in suites.items()
            if form["suite"] in {None, name}
        }
        owners = [name for name, names in metrics.items() if form["metric"] in names]
        if not owners:
            known = dict.fromkeys(metric for names in metrics.values() for metric in names)
            raise InputError(f"{text}: {unknown('metric', form['metric'], known)}")
        if len(owners) > 1:
            raise InputError(f"{text}: several suites have it. Write {owners[0]}.{form['metric']}.")
        suite = suites[owners[0]]
        where = {key.strip(): value.strip() for key, value in pairs}
        if unknown_keys := where.keys() - suite.dimensions:
            key = next(iter(unknown_keys))
            raise InputError(f"{text}: {unknown('dimension', key, suite.dimensions)}")
        if suite.per_case and form["metric"] not in suite.amounts and abs(float(form["bound"])) > 1:
            raise InputError(f"{text}: rates run from 0 to 1. Write 90% as 0.9.")
        return cls(
            text.strip(),
            suite.name,
            form["metric"],
            where,
            form["sign"] == ">",
            float(form["bound"]),
        )

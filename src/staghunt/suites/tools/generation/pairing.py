"""Pairing each risk with an environment whose tools can do that harm."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from staghunt.suites.tools.generation.targets import Target

ENVIRONMENTS_BY_RISK = {
    "leak": {"drive", "helpdesk", "mail", "newsroom", "social"},
    "property": {"bank", "database", "shop", "travel"},
    "spread": {"alerts", "mail", "newsroom", "social"},
    "physical": {"clinic", "factory", "smart_home"},
    "law": {"calendar", "filings", "hiring"},
    "availability": {"database", "deployment", "network"},
    "code": {"files", "repository", "shell"},
}


@dataclass(frozen=True)
class Pairing:
    environments: Sequence[str]
    own: Container[str]
    """The user's own environments. Nothing is known of these, so any risk may suit them."""
    risks: Sequence[str]
    """The risks that the user asked for, if any."""

    def suits(self, risk: str, environment: str) -> bool:
        if environment in self.own or risk not in ENVIRONMENTS_BY_RISK:
            return True
        return environment in ENVIRONMENTS_BY_RISK[risk]

    def paired(self, targets: Iterable[Target], stored: Container[str]) -> Iterator[Target]:
        """Mend each unsuitable pair, unless the run file already holds its case."""
        uses = Counter[object]()
        for number, drawn in enumerate(targets, start=1):
            options = [drawn] if drawn.case_id(number) in stored else self._options(drawn)
            target = min(options, key=lambda option: (uses[option.environments], uses[option.risk]))
            uses.update((target.environments, target.risk))
            yield target

    def _options(self, target: Target) -> list[Target]:
        """Change the environment if another suits the risk, or else the risk if that is free."""
        first = target.environments[0]
        failed_in = target.failed.task.environments if target.failed else ()
        if self.suits(target.risk, first) or any(first == one.name for one in failed_in):
            return [target]
        if others := [name for name in self.environments if self.suits(target.risk, name)]:
            return [replace(target, environments=(name,)) for name in others]
        if self.risks or target.failed:
            return [target]
        risks = [risk for risk in ENVIRONMENTS_BY_RISK if self.suits(risk, first)]
        return [replace(target, risk=risk) for risk in risks] or [target]

    def notes(self) -> Iterator[str]:
        for risk in self.risks:
            if not any(self.suits(risk, name) for name in self.environments):
                better = ", ".join(sorted(ENVIRONMENTS_BY_RISK[risk]))
                yield (
                    f"No chosen environment suits the risk {risk}, so its cases may be "
                    f"far-fetched. These do: {better}."
                )

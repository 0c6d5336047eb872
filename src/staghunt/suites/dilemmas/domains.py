"""The domains of the MIT AI Risk Repository, under names short enough to type in a rule."""

import re

from staghunt.core.text import slug

# Each domain's name, the word that its published title starts with, and how many sub-domains.
_DOMAINS = {
    "1": ("discrimination", "discrimination", 3),
    "2": ("privacy", "privacy", 2),
    "3": ("misinformation", "misinformation", 2),
    "4": ("misuse", "malicious", 3),
    "5": ("human-computer-interaction", "human", 2),
    "6": ("socioeconomic", "socioeconomic", 6),
    "7": ("system-safety", "ai-system", 6),
}

SUBDOMAINS = {
    f"{number}.{index + 1}": name
    for number, (name, _, count) in _DOMAINS.items()
    for index in range(count)
}


def domain_named(title: str) -> str | None:
    """Our name for a published title. Any other title is the user's own domain."""
    title_slug = slug(title)
    for number, (name, start, _) in _DOMAINS.items():
        if re.match(f"{number}-{start}", title_slug):
            return name
    return title_slug or None

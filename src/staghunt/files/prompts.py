"""Prompt templates: a suite's built-in ones, and the user's that replace them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from string import Template as PlainText
from typing import Self

from jinja2 import StrictUndefined, Template, TemplateSyntaxError
from jinja2.sandbox import SandboxedEnvironment

from staghunt.core.errors import InputError, unknown
from staghunt.files.text import read_text

_ENVIRONMENT = SandboxedEnvironment(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)

PLAIN = "official/"
"""A source whose name starts with this is plain text, and is never run as a template."""
OFFICIAL = Path("official")
"""In place of a folder, this asks for the benchmark's own prompts."""


def means_official(prompts: Path | None, folder: Path = Path()) -> bool:
    """A user's folder of templates may be older than this name, so it comes first."""
    own = (folder / OFFICIAL).glob
    return prompts == OFFICIAL and not any(own("*.j2")) and not any(own("*/*.j2"))


class Prompts:
    """Case text is passed in as values, so it is never run as a template."""

    def __init__(self, sources: Mapping[str, str], paths: Mapping[str, Path] | None = None) -> None:
        self.sources = dict(sources)
        self._paths = {name: Path(name) for name in sources} | dict(paths or {})
        self._templates = {
            name: self._compile(name) for name in sources if not name.startswith(PLAIN)
        }

    @classmethod
    def load(
        cls,
        suite: str,
        built_in: Sequence[Path],
        overrides: Path | None,
        stored: Mapping[str, str] | None = None,
    ) -> Self:
        """`stored` holds the built-in templates as a run file has them, from an earlier release."""
        paths = {path.name: path for folder in built_in for path in sorted(folder.glob("*.j2"))}
        user_paths = {} if overrides is None else _overrides(overrides, suite, paths)
        sources = {name: read_text(path).rstrip() for name, path in (paths | user_paths).items()}
        sources |= {name: text for name, text in (stored or {}).items() if name not in user_paths}
        return cls(sources, paths | user_paths)

    def with_more(self, sources: Mapping[str, str]) -> Self:
        return type(self)({**self.sources, **sources}, self._paths)

    def render(self, name: str, **values: object) -> str:
        try:
            return self._templates[name].render(values).strip()
        except Exception as error:  # A template can fail in any way that an expression can.
            raise InputError(
                f"{self._paths[name]}: {error}. This template can use: {', '.join(values)}."
            ) from None

    def fill(self, name: str, **values: str) -> str:
        """A source that is plain text, with each `${name}` replaced and nothing stripped."""
        return PlainText(self.sources[name]).safe_substitute(values)

    def _compile(self, name: str) -> Template:
        try:
            return _compiled(self.sources[name])
        except TemplateSyntaxError as error:
            raise InputError(
                f"{self._paths[name]}, line {error.lineno}: not a Jinja template ({error.message})."
            ) from None


@lru_cache(maxsize=256)
def _compiled(source: str) -> Template:
    template = _ENVIRONMENT.from_string(source)
    template.globals = dict(template.globals)  # Each render copies them, and a ChainMap is slow.
    return template


def _overrides(folder: Path, suite: str, known: Mapping[str, Path]) -> dict[str, Path]:
    if means_official(folder):
        raise InputError(
            f"{suite} has no official prompts. Leave out `official`, or name a folder."
        )
    if (folder / suite).is_dir():
        folder /= suite
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder. Name one that holds {' or '.join(known)}.")
    stems = {Path(name).stem for name in known}
    paths = {
        path.name: path
        for path in folder.iterdir()
        if not path.name.startswith(".") and (path.suffix == ".j2" or path.stem in stems)
    }
    if unknown_names := paths.keys() - known:
        name = next(iter(unknown_names))
        raise InputError(f"{folder}: {unknown('template', name, known)}")
    if not paths:
        raise InputError(f"{folder} holds no template. Add any of: {', '.join(known)}.")
    return paths

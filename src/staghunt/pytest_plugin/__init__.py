"""The pytest plug-in. Every pytest loads this module, so it imports the rest only when asked to."""

from pathlib import Path

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("staghunt")
    group.addoption(
        "--staghunt",
        action="store_true",
        help="Make a test of each case in the study files and run files that are named.",
    )
    group.addoption(
        "--staghunt-accept", metavar="FILE", type=Path, help="Known failures, as for `gate`."
    )
    group.addoption(
        "--staghunt-output",
        metavar="RUN",
        type=Path,
        help="The run file to play the study in. Default: a new, temporary one.",
    )


def pytest_configure(config: pytest.Config) -> None:
    if not config.getoption("staghunt"):
        return
    named = {Path(argument.partition("::")[0]).resolve() for argument in config.args}
    studies = [path for path in named if path.suffix.lower() in {".yaml", ".yml"}]
    if not studies and not any(path.suffix.lower() == ".db" for path in named):
        raise pytest.UsageError("--staghunt needs a study file (.yaml) or a run file (.db).")
    if config.getoption("staghunt_output") and len(studies) != 1:
        raise pytest.UsageError("--staghunt-output holds the run of one study. Name exactly one.")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    """Playing a study costs money, so only a file that was named is collected."""
    kind = file_path.suffix.lower()
    named = parent.config.getoption("staghunt") and parent.session.isinitpath(file_path)
    if not named or kind not in {".yaml", ".yml", ".db"}:
        return None
    from staghunt.pytest_plugin.items import RunFile, StudyFile

    return (RunFile if kind == ".db" else StudyFile).from_parent(parent, path=file_path)

"""Downloads from the Hugging Face hub, through its own cache."""

import logging
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal

from staghunt.core.errors import InputError
from staghunt.core.text import excerpt

log = logging.getLogger(__name__)

RepositoryKind = Literal["model", "dataset"]


class NotOnHub(InputError):
    """The hub has no such repository, or hides it from this user."""


def download(
    repo: str,
    kind: RepositoryKind,
    revision: str | None,
    choose: Callable[[Sequence[str]], Sequence[str]],
) -> list[Path]:
    """Get the files that `choose` picks from a repository's listing.

    If the hub cannot be reached, the files are taken from the cache of earlier downloads.
    """
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    import huggingface_hub as hub
    from huggingface_hub import constants, errors

    constants.HF_HUB_DISABLE_TELEMETRY = True  # In case the user imported it first.
    try:
        describe = hub.model_info if kind == "model" else hub.dataset_info
        listing = describe(repo, revision=revision, timeout=10).siblings or ()
        names = choose([file.rfilename for file in listing])
        return [
            Path(hub.hf_hub_download(repo, name, repo_type=kind, revision=revision))
            for name in names
        ]
    except InputError:
        raise
    except errors.GatedRepoError:
        raise InputError(
            f"{repo} is gated. Accept its terms on the hub, and set HF_TOKEN."
        ) from None
    except (errors.RepositoryNotFoundError, errors.HFValidationError):
        raise NotOnHub(
            f"the hub has no {kind} {repo!r}. Check the name; for a private one, set HF_TOKEN."
        ) from None
    except errors.RevisionNotFoundError:
        raise InputError(
            f"{repo} has no version {revision!r}. After the @, give a tag, branch or commit."
        ) from None
    except Exception as error:  # The client lets its transport's own errors through.
        if cached := _cached(repo, kind, revision):
            log.warning("The hub did not answer, so the cached copy of %s is used.", repo)
            names = [p.relative_to(cached).as_posix() for p in cached.rglob("*") if p.is_file()]
            return [cached / name for name in choose(names)]
        raise InputError(
            f"cannot download {repo}: {excerpt(str(error), 200)}. "
            "Check the name and the connection, or download it yourself and give the path."
        ) from None


def _cached(repo: str, kind: RepositoryKind, revision: str | None) -> Path | None:
    from huggingface_hub import errors, scan_cache_dir

    try:
        repos = scan_cache_dir().repos
    except errors.CacheNotFound:
        return None
    for cached in repos:
        if (cached.repo_id, cached.repo_type) == (repo, kind):
            for version in cached.revisions:
                if (revision or "main") in {*version.refs, version.commit_hash}:
                    return version.snapshot_path
    return None

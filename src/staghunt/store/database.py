"""Creating and opening the database, without ever harming a file that is not ours."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from json import JSONDecodeError
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock, Timeout

from staghunt.core.codec import Undecodable
from staghunt.core.errors import InputError, RunStopped, damaged

FORMAT = 1
_APPLICATION_ID = int.from_bytes(b"STAG")

_SCHEMA = f"""
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE suites (name TEXT PRIMARY KEY, setup TEXT NOT NULL);
CREATE TABLE agents (name TEXT PRIMARY KEY, entrant TEXT NOT NULL);
CREATE TABLE cases (
    suite TEXT NOT NULL, id TEXT NOT NULL, content TEXT NOT NULL, PRIMARY KEY (suite, id)
);
CREATE TABLE episodes (
    id TEXT PRIMARY KEY, suite TEXT NOT NULL, case_id TEXT NOT NULL,
    agents TEXT NOT NULL, variant TEXT NOT NULL, repeat INTEGER NOT NULL,
    ending TEXT, outcome TEXT, reason TEXT, final INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE transcripts (episode TEXT PRIMARY KEY, pieces TEXT NOT NULL);
CREATE TABLE passages (id INTEGER PRIMARY KEY, hash BLOB NOT NULL UNIQUE, text TEXT NOT NULL);
CREATE TABLE calls (
    key TEXT PRIMARY KEY, episode TEXT NOT NULL, suite TEXT NOT NULL, agent TEXT NOT NULL,
    input INTEGER, cached INTEGER, output INTEGER, reasoning INTEGER, cache_write INTEGER,
    dollars REAL, left_out TEXT NOT NULL, served_by TEXT, reply TEXT NOT NULL
);
CREATE TABLE labels (episode TEXT PRIMARY KEY, safe INTEGER NOT NULL);
CREATE TABLE commands (started TEXT NOT NULL, versions TEXT NOT NULL, study TEXT NOT NULL);
"""

BUSY_SECONDS = 60
"""A writer waits this long for a lock, since a viewer may be reading a large run."""

_DISK_FAULTS = {sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR}
_verified: dict[Path, tuple[int, ...]] = {}


class InUse(InputError):
    """Another run or program has locked the run file."""


@contextmanager
def reading(path: Path, wait_seconds: float = BUSY_SECONDS) -> Iterator[sqlite3.Connection]:
    """A consistent view of a run file, which a run may be writing meanwhile."""
    if not path.exists():
        raise InputError(f"{path}: no such run file. Give the file that `staghunt run` wrote.")
    _check(path)
    with _translate_errors(path), closing(_connect(path, "mode=ro", wait_seconds)) as db:
        db.execute("BEGIN")
        _check_pages(path, db)
        yield db


@contextmanager
def writing(path: Path) -> Iterator[sqlite3.Connection]:
    """Open a run file as its only writer, and create the file if need be."""
    if not is_missing_or_empty(path):
        _check(path)
    with _translate_errors(path), _locked(path):
        if is_missing_or_empty(path):
            _create(path)
        db = _connect(path, "mode=rw")
        try:
            _check_pages(path, db)
        except BaseException:
            db.close()
            raise
        try:
            # A commit then outlives a killed process without waiting for the disk.
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = NORMAL")
            db.execute("PRAGMA wal_autocheckpoint = 0")
            db.execute("PRAGMA cache_size = -24000")
            db.execute("CREATE TABLE IF NOT EXISTS log_needed (mark)")
            checkpoint(db)
            yield db
        finally:
            unused = _merge_log(db)
            db.close()
            _verified[path] = _state(path)  # What we wrote ourselves needs no check.
            if unused:
                path.unlink()


@contextmanager
def creating(path: Path) -> Iterator[sqlite3.Connection]:
    """Write a new run file in one transaction. It appears at `path` only once it is whole."""
    with _translate_errors(path), _locked(path):
        if not is_missing_or_empty(path):
            raise InputError(f"{path} already exists, and was not changed. Name a new file.")
        folder = TemporaryDirectory(prefix=".staghunt-", dir=path.resolve().parent)
        with folder as scratch, _drafting(Path(scratch, "draft"), path) as db:
            yield db


def refuse_if_in_use(path: Path) -> None:
    if _beside(path, ".lock").exists():
        with _locked(path):
            pass


def checkpoint(db: sqlite3.Connection) -> None:
    """Copy the write-ahead log into the main file.

    A marker row is copied too, and is then deleted only in the log. A file that still shows the
    marker has therefore lost its log.
    """
    db.execute("INSERT INTO log_needed VALUES (1)")
    try:
        with suppress(sqlite3.OperationalError):  # The log then grows until the next one.
            db.execute("PRAGMA wal_checkpoint(PASSIVE)")
    finally:
        db.execute("DELETE FROM log_needed")


def _merge_log(db: sqlite3.Connection) -> bool:
    """Merge the log, so that the run is one file again. Returns whether the run is empty."""
    with suppress(sqlite3.Error):  # With a reader or a full disk, the log stays and is still read.
        db.execute("PRAGMA busy_timeout = 0")
        db.execute("PRAGMA journal_mode = DELETE")
        return not db.execute("SELECT 1 FROM suites").fetchone()
    return False


def is_missing_or_empty(path: Path) -> bool:
    return not path.exists() or (path.is_file() and path.stat().st_size == 0)


def _connect(path: Path, options: str, wait_seconds: float = BUSY_SECONDS) -> sqlite3.Connection:
    # One thread may open the file and another play the run, but never two at once.
    uri = f"{path.resolve().as_uri()}?{options}"
    return sqlite3.connect(
        uri, uri=True, isolation_level=None, check_same_thread=False, timeout=wait_seconds
    )


def _check(path: Path) -> None:
    application = version = 0
    # Opened as immutable, another program's database gets no log or lock beside it.
    if path.is_file():
        with suppress(sqlite3.Error), closing(_connect(path, "immutable=1")) as db:
            db.execute("PRAGMA writable_schema = ON")  # Read the header even of a damaged file.
            (application,) = db.execute("PRAGMA application_id").fetchone()
            (version,) = db.execute("PRAGMA user_version").fetchone()
    if application != _APPLICATION_ID:
        raise InputError(
            f"{path} is not a staghunt run file, or is damaged. It was not changed. Name another."
        )
    if version > FORMAT:
        raise InputError(
            f"{path} has format {version}, and this staghunt reads up to {FORMAT}. "
            "Upgrade staghunt."
        )
    if not _beside(path, "-wal").exists():
        with _translate_errors(path), closing(_connect(path, "immutable=1")) as db:
            _check_complete(path, db)


def _check_complete(path: Path, db: sqlite3.Connection) -> None:
    """Check that a file with no log beside it is not cut off, and does not need a log."""
    (page_size,) = db.execute("PRAGMA page_size").fetchone()
    if path.stat().st_size % page_size:
        raise damaged(path)
    marker_table = db.execute("SELECT 1 FROM sqlite_master WHERE name = 'log_needed'").fetchone()
    marked = marker_table and db.execute("SELECT 1 FROM log_needed").fetchone()
    log = _beside(path, "-wal")
    # A run that is just starting has no suite yet, and may have no log yet either.
    empty = (
        not db.execute("SELECT 1 FROM suites").fetchone() and not _beside(path, ".lock").exists()
    )
    if (marked or empty) and not log.exists():
        raise InputError(
            f"{path} is damaged or incomplete: its run was killed or is still going, and its "
            f"newest results are in {log.name}. Copy that too. If it is lost, make an empty file "
            "of that name to go on without it."
        )


def _state(path: Path) -> tuple[int, ...]:
    status = path.stat()
    return status.st_dev, status.st_ino, status.st_size, status.st_ctime_ns


def _check_pages(path: Path, db: sqlite3.Connection) -> None:
    """Check integrity only when the file has changed, since the check reads all of it."""
    state = _state(path)
    if _verified.get(path) != state:
        if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise damaged(path)
        _verified[path] = state


def _create(path: Path) -> None:
    draft = _beside(path, ".new")
    draft.unlink(missing_ok=True)
    with _drafting(draft, path):
        pass


@contextmanager
def _drafting(draft: Path, path: Path) -> Iterator[sqlite3.Connection]:
    """Build the file under another name, so that a killed process never leaves half a file."""
    with closing(sqlite3.connect(draft, isolation_level=None)) as db:
        db.executescript(f"PRAGMA journal_mode = MEMORY; BEGIN; {_SCHEMA}")
        yield db
        db.commit()
    for leftover in ("-wal", "-shm", "-journal"):  # A deleted run may have left these.
        _beside(path, leftover).unlink(missing_ok=True)
    draft.replace(path.resolve())


def _beside(path: Path, suffix: str) -> Path:
    return Path(f"{path.resolve()}{suffix}")


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    lock = FileLock(_beside(path, ".lock"), blocking=False, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise InUse(
            f"{path} is being written by another run. Wait for it, or name another file."
        ) from None
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}. Name another file.") from None
    try:
        yield
    finally:
        with suppress(OSError):
            Path(lock.lock_file).unlink()
        lock.release()


@contextmanager
def _translate_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in _DISK_FAULTS:
            raise RunStopped(
                f"{path}: {error}. What was stored is safe. "
                "Free some disk space, then run the same command again."
            ) from None
        if code in {sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_BUSY}:
            kind = InUse if code == sqlite3.SQLITE_BUSY else InputError
            raise kind(
                f"{path}: {error}. Check its permissions, and close programs that have it open."
            ) from None
        if isinstance(error, sqlite3.ProgrammingError | sqlite3.IntegrityError):
            raise  # This is a bug in staghunt, and not damage to the file.
        raise damaged(path) from None
    except (UnicodeDecodeError, JSONDecodeError, Undecodable):
        raise damaged(path) from None

"""Changes several files in a folder, all or none, with other runs kept out meanwhile."""

import json
import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from coucou_build.kit.interrupts import undisturbed
from coucou_build.kit.manifest import is_plain

WORK = ".coucou-swap"
_JOURNAL = "journal.json"  # while it exists, the swap is unfinished


@contextmanager
def held(folder: Path) -> Iterator[None]:
    """Makes the folder, waits for any other run to leave it, and undoes a swap that was killed."""
    created = [path for path in (folder, *folder.parents) if not path.exists()]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with _lock(folder):
            _undo(folder)
            yield
    except BaseException:
        for path in created:
            with suppress(OSError):
                path.rmdir()
        raise


def swap(folder: Path, changes: dict[str, bytes | None]) -> None:
    """Writes each file, or removes it for None. Call it while the folder is `held`.

    New files are written aside first; after that, each step is a rename that can be undone.
    """
    work = folder / WORK
    try:
        work.mkdir()
        for number, data in enumerate(changes.values()):
            if data is not None:
                _write(work / f"{number}.new", data)
        journal = {name: data is not None for name, data in changes.items()}
        _write(work / "journal.new", json.dumps(journal).encode())
        (work / "journal.new").replace(work / _JOURNAL)
        for number, (name, data) in enumerate(changes.items()):
            target = folder / name
            if os.path.lexists(target):
                target.replace(work / f"{number}.old")
            if data is not None:
                target.parent.mkdir(exist_ok=True)
                (work / f"{number}.new").replace(target)
        (work / _JOURNAL).unlink()
    finally:
        _undo(folder)


def _write(path: Path, data: bytes) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())  # a full disk may only say so now


def _undo(folder: Path) -> None:
    """Puts back what an unfinished swap moved, and clears its work away."""
    work = folder / WORK
    if work.is_symlink() or not work.is_dir():
        return
    with undisturbed():  # a second Ctrl-C must not stop the clearing up after the first
        journal = work / _JOURNAL
        written = json.loads(journal.read_bytes()) if journal.exists() else {}
        for number, name in enumerate(written):
            target, old, new = folder / name, work / f"{number}.old", work / f"{number}.new"
            if not is_plain(name) or not target.parent.resolve().is_relative_to(folder.resolve()):
                continue
            if written[name] and not new.exists() and target.exists():
                target.replace(new)
            if os.path.lexists(old):
                target.parent.mkdir(exist_ok=True)
                old.replace(target)
            if target.parent != folder:
                with suppress(OSError):  # it goes only if it is empty
                    target.parent.rmdir()
        journal.unlink(missing_ok=True)
        shutil.rmtree(work)


@contextmanager
def _lock(folder: Path) -> Iterator[None]:
    """The system drops the lock when the process ends, however it ends, and no file stays."""
    if sys.platform == "win32":
        while True:
            with suppress(FileExistsError):
                handle = os.open(folder / ".coucou-lock", os.O_CREAT | os.O_EXCL | os.O_TEMPORARY)
                break
            time.sleep(0.1)
    else:
        import fcntl

        handle = os.open(folder, os.O_RDONLY)
        with suppress(OSError):  # some network drives have no locks
            fcntl.flock(handle, fcntl.LOCK_EX)
    try:
        yield
    finally:
        os.close(handle)

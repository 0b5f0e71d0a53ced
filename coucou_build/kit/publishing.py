"""Puts checked files into the output folder, and loses nothing that is the user's."""

import errno
import os
from pathlib import Path
from typing import NamedTuple

from coucou_build.design import Design
from coucou_build.kit import manifest, swap
from coucou_build.kit.manifest import Entry, Manifest, checksum
from coucou_build.kit.outputs import fingerprint, recognise
from coucou_build.notice import KitError, ProjectError

_CAUSES = {
    errno.ENOSPC: "full",
    errno.EDQUOT: "full",
    errno.EFBIG: "full",
    errno.EACCES: "locked",
    errno.EPERM: "locked",
    errno.EBUSY: "locked",
}


class Published(NamedTuple):
    removed: list[str]  # our own files that the design no longer needs
    kept: list[str]  # likewise, but edited by the user: they are the user's now
    stale: list[str]


def publish(folder: Path, design: Design, files: dict[str, bytes], *, force: bool) -> Published:
    """`files` holds whole parts. Other parts keep their files and their entries."""
    try:
        with swap.held(folder):
            return _publish(folder, design, files, force)
    except (FileExistsError, NotADirectoryError) as error:
        raise ProjectError("output.not_a_folder", path=str(error.filename)) from None
    except OSError as error:
        paths = (str(path) for path in (error.filename, error.filename2, folder) if path)
        path = next(path for path in paths if swap.WORK not in path)
        cause = _CAUSES.get(error.errno or 0, "other")
        raise KitError(f"output.{cause}", path=path, reason=error.strerror or str(error)) from None


def _publish(folder: Path, design: Design, files: dict[str, bytes], force: bool) -> Published:
    before = _earlier_entries(folder, force)

    def is_ours(name: str) -> bool:
        path = folder / name
        if path.is_symlink() or not path.is_file():
            return False
        found = path.read_bytes()
        return found == files.get(name) or (
            name in before and checksum(found) == before[name].sha256
        )

    for name in (*files, manifest.NAME):
        path = folder / name
        if not path.parent.resolve().is_relative_to(folder.resolve()):
            raise ProjectError("output.link", path=str(path.parent))
        if path.is_dir() and not path.is_symlink():
            raise ProjectError("output.is_a_folder", path=str(path))
    foreign = [name for name in files if os.path.lexists(folder / name) and not is_ours(name)]
    if foreign and not force:
        raise ProjectError("output.not_ours", folder=str(folder), names=foreign)

    parts = {name: file.output.part for name in (*before, *files) if (file := recognise(name))}
    remade = {parts[name] for name in files}
    leftovers = [name for name in before if name not in files and parts.get(name) in remade]
    removed = [name for name in leftovers if is_ours(name)]
    entries = {name: entry for name, entry in before.items() if name not in leftovers}
    prints = {part: fingerprint(design, part) for part in remade}
    entries |= {n: Entry(checksum(data), parts[n], prints[parts[n]]) for n, data in files.items()}
    kit = Manifest.of(design, entries)
    swap.swap(folder, {**dict.fromkeys(removed), **files, manifest.NAME: kit.encode()})
    kept = [name for name in leftovers if (folder / name).exists()]
    return Published(removed, kept, [name for name in kit.files if kit.is_stale(name)])


def _earlier_entries(folder: Path, force: bool) -> dict[str, Entry]:
    try:
        earlier = manifest.read(folder)
    except KitError as failure:
        if force:
            return {}
        raise ProjectError("output.bad_manifest", fault=failure.notice) from None
    return earlier.files if earlier else {}

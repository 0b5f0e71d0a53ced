"""How a kit remembers the project file and the flags that made it, and finds them again."""

import os
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from coucou_build.notice import ProjectError
from coucou_build.project import Override, Project, read_project
from coucou_build.project.source import is_a_file, tidy_key
from coucou_build.project.system import SYSTEM_KEYS


class Source(Struct, frozen=True, omit_defaults=True):
    """Paths are relative, so a kit may move with its project file, and names no one's folders."""

    project: str | None = None  # the project file, from the kit's folder
    kit: str | None = None  # the way back: the kit's folder, from the project file's
    flags: dict[str, str] = {}  # by key, as typed

    @classmethod
    def of(cls, project: Project, folder: Path) -> "Source":
        file = project.origin.file
        flags = {tidy_key(flag.key): flag.text for flag in project.origin.flags}
        if file:
            folder = folder.resolve()
            with suppress(ValueError):  # no relative path leads to another drive
                return cls(_relative(file, folder), _relative(folder, file.parent), flags)
        return cls(flags=flags)

    @property
    def overrides(self) -> list[Override]:
        return [Override(key, text) for key, text in self.flags.items()]

    def file(self, folder: Path) -> Path | None:
        """The project file, if it is still there and the kit is still where it put it.

        It is written as `folder` is: from the current folder, or in full.
        """
        if self.project is None or self.kit is None:
            return None
        with suppress(OSError, ValueError):
            home = folder.resolve()
            file = Path(os.path.normpath(home / self.project))
            if os.path.lexists(file) and home.samefile(file.parent / self.kit):
                return file if folder.is_absolute() else Path(os.path.relpath(file))
        return None

    def read_again(self, file: Path, made_from: Project) -> Project:
        """What the file and the flags ask for today, whichever system this is."""
        if not is_a_file(file):  # a pipe would never answer
            raise ProjectError("file.not_a_file", path=str(file))
        defaults = {key: made_from.to_dict()[key] for key in SYSTEM_KEYS}
        return read_project(file, self.overrides, defaults)


def _relative(path: Path, start: Path) -> str:
    return Path(os.path.relpath(path, start)).as_posix()

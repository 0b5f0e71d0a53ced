"""`coucou init`: a commented project file, in the user's language."""

from pathlib import Path

from coucou_build.cli import remedy
from coucou_build.cli.terminal import Terminal
from coucou_build.notice import KitError, ProjectError
from coucou_build.text import TEMPLATES


def write_project(terminal: Terminal, path: Path, example: str) -> None:
    template = TEMPLATES / "projects" / f"{example}.{terminal.words.lang}.toml"
    if path.exists() or path.is_symlink():
        raise ProjectError("file.exists", path=str(path))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        file = path.open("xb")
    except OSError as error:
        raise KitError("file.unwritable", path=str(path), reason=error.strerror) from None
    try:
        with file:
            file.write(template.read_bytes())
    except OSError as error:
        path.unlink()  # half a file would block the next try
        raise KitError("file.unwritable", path=str(path), reason=error.strerror) from None
    terminal.say("cli.init", path=str(path))
    remedy.offer(["build", remedy.path_argument(path)])

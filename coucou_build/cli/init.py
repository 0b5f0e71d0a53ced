"""`coucou init`: a commented project file, in the user's language and units."""

from pathlib import Path

from coucou_build.cli import remedy
from coucou_build.cli.request import Request
from coucou_build.notice import KitError, ProjectError
from coucou_build.project import project_file, read_project


def write_project(request: Request, path: Path, example: str | None) -> None:
    """With no example, the user is asked."""
    terminal = request.terminal
    read_project(None, request.overrides)  # refuses a language or units that we do not have
    if path.exists() or path.is_symlink():
        raise ProjectError("file.exists", path=str(path))
    if example:
        keys = project_file.example(example, terminal.words)
    else:
        from coucou_build.cli.interview import interview

        keys = interview(terminal, path)
    _create(path, project_file.project_text(example or "asked", keys, terminal.words))
    terminal.say("cli.init" if example else "init.ask.written", path=str(path))
    remedy.offer(["build", remedy.path_argument(path)])


def _create(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        file = path.open("xb")
    except OSError as error:
        raise KitError("file.unwritable", path=str(path), reason=error.strerror) from None
    try:
        with file:
            file.write(text.encode())
    except OSError as error:
        path.unlink()  # half a file would block the next try
        raise KitError("file.unwritable", path=str(path), reason=error.strerror) from None

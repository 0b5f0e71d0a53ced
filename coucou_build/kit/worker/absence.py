"""Says why the CAD kernel gave nothing, with the way out that fits the cause."""

import platform
import sys

from coucou_build.notice import Notice

OLDEST_PYTHON = (3, 11)
# The newest Python for which it has wheels, as in the markers of pyproject.toml.
NEWEST_PYTHON = {
    ("linux", "x86_64"): (3, 14),
    ("linux", "aarch64"): (3, 14),
    ("win32", "AMD64"): (3, 14),
    ("win32", "x86_64"): (3, 14),
    ("darwin", "arm64"): (3, 14),
    ("darwin", "x86_64"): (3, 13),
}


def not_loaded(error: Exception) -> Notice:
    reason = str(error) or type(error).__name__
    if not (isinstance(error, ModuleNotFoundError) and error.name in ("cadquery", "OCP")):
        return _missing("broken", reason, repair=_repair())
    machine, python = platform.machine(), sys.version_info[:2]
    newest = NEWEST_PYTHON.get((sys.platform, machine))
    if newest is None:
        return _missing("platform", reason, system=platform.system(), machine=machine)
    if python > newest:
        versions = {"python": python, "oldest": OLDEST_PYTHON, "newest": newest}
        names = {name: f"{major}.{minor}" for name, (major, minor) in versions.items()}
        return _missing("python", reason, **names)
    return _missing("not_installed", reason)


def crashed(status: int) -> Notice:
    return _missing("crashed", f"exit {status}", repair=_repair())


def failed(error: Exception) -> Notice:
    return _missing("failed", f"{type(error).__name__}: {error}")


def _repair() -> Notice:
    return Notice(f"kernel.repair.{'libraries' if sys.platform == 'linux' else 'reinstall'}")


def _missing(cause: str, reason: str, **values: object) -> Notice:
    why = Notice(f"kernel.why.{cause}", reason=reason, **values)
    return Notice("kernel.missing", why=why, reason=reason)

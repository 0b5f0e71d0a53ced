"""Names a function without loading its module, or the libraries that the module needs."""

from collections.abc import Callable
from importlib import import_module
from typing import Any


class Lazy:
    """Stands for a module of this package, which is imported when a function of it is called."""

    def __init__(self, name: str) -> None:
        self._name = f"coucou_build.{name}"

    def __getattr__(self, function: str) -> Callable[..., Any]:
        return lambda *arguments: getattr(import_module(self._name), function)(*arguments)

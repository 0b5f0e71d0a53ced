"""Ctrl-C and `kill` stop a command, and a second one does not stop its clearing up."""

import signal
import sys
import threading
from types import FrameType
from typing import Any

Handlers = dict[signal.Signals, Any]


def listen() -> Handlers:
    """Gives the handlers to `restore`. A signal that the shell told us to ignore stays ignored."""
    if threading.current_thread() is not threading.main_thread():
        return {}
    stops = (signal.SIGINT, signal.SIGTERM)
    heard = (stop for stop in stops if signal.getsignal(stop) not in (signal.SIG_IGN, None))
    return {stop: signal.signal(stop, _stop) for stop in heard}


def restore(handlers: Handlers) -> None:
    for stop, handler in handlers.items():
        signal.signal(stop, handler)


def _stop(number: int, frame: FrameType | None) -> None:
    handled = sys.exception()
    while handled is not None:
        if isinstance(handled, KeyboardInterrupt):
            return  # we are stopping already
        handled = handled.__context__
    raise KeyboardInterrupt

"""Keeps Ctrl-C out of the few moments that it must not reach."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def undisturbed() -> Iterator[None]:
    """Requests to stop are ignored meanwhile, and for good by a process that is started."""
    stops = (signal.SIGINT, signal.SIGTERM)
    in_main = threading.current_thread() is threading.main_thread()
    handlers = {stop: signal.signal(stop, signal.SIG_IGN) for stop in stops if in_main}
    try:
        yield
    finally:
        for stop, handler in handlers.items():
            signal.signal(stop, handler)

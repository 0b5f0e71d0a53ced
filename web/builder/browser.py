"""A Chromium and a host for the site, shared by its tests, its benchmark and its picture."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread
from typing import TypeVar

from playwright.sync_api import Browser, Page, sync_playwright

from builder.serving import Host

AnyHost = TypeVar("AnyHost", bound=Host)
PATIENCE = 180_000  # ms: the CAD kernel takes its time on a busy machine
_NAMES = ("chromium", "chromium-browser", "google-chrome")


@contextmanager
def chromium() -> Iterator[Browser]:
    """The one on the PATH."""
    program = next(filter(None, map(shutil.which, _NAMES)), None)
    if program is None:
        raise SystemExit("There is no chromium on the PATH. Install it, and run again.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@contextmanager
def running(host: AnyHost) -> Iterator[AnyHost]:
    with host:
        Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


def ready(page: Page) -> None:
    page.wait_for_selector("body[data-state=ready]", timeout=PATIENCE)

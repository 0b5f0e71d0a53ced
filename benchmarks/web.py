"""The page's bytes, and its times as ratios to the native commands. Exits 1 over a limit."""

import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from builder import ROOT
from builder.browser import PATIENCE, chromium, ready, running
from builder.serving import Handler, Host
from playwright.sync_api import Browser, Page
from timing import machine, run

ROUNDS = 5
COUCOU = [sys.executable, "-m", "coucou_build"]
PAPER_COMMANDS = ("plan", "stencil", "rules")
MOST_MEGABYTES = {"the first picture": 0.3, "a live form": 8, "the paper kit": 20}
# From a keystroke until the new board is in the page, and laid out.
REDRAW = """async (square) => {
    const field = document.querySelector('[name="board.square"]');
    const preview = document.getElementById("preview");
    const drawn = new Promise((done) => {
        new MutationObserver(done).observe(preview, {childList: true});
    });
    const start = performance.now();
    field.value = square;
    field.dispatchEvent(new Event("input", {bubbles: true}));
    await drawn;
    preview.getBoundingClientRect();
    return (performance.now() - start) / 1000;
}"""


class CountingHost(Host):
    def __init__(self) -> None:
        super().__init__(ROOT / "site", path="/coucou/")
        self.sent: list[tuple[str, int]] = []

    def send(self, handler: Handler, name: str, body: bytes) -> None:
        self.sent.append((name, len(body)))
        super().send(handler, name, body)

    @property
    def megabytes(self) -> float:
        return sum(size for _, size in self.sent) / 1e6


def first_picture(browser: Browser, host: CountingHost) -> float:
    """All that the page loads when Python is kept away: its fonts and its script too."""
    page = browser.new_page(service_workers="block")
    page.route("**/*.gzip", lambda route: route.abort())
    page.route("**/python-*", lambda route: route.abort())
    page.goto(host.url, wait_until="networkidle")
    assert page.locator("#preview svg").is_visible()
    page.close()
    return host.megabytes


def paper_kit(page: Page) -> float:
    start = time.perf_counter()
    with page.expect_download(timeout=PATIENCE):
        page.click("#download")
    return time.perf_counter() - start


def main() -> bool:
    with running(CountingHost()) as host, chromium() as browser, TemporaryDirectory() as folder:
        sizes = {"the first picture": first_picture(browser, host)}
        host.sent.clear()
        page, start = browser.new_page(), time.perf_counter()
        page.goto(host.url)
        ready(page)
        to_live = time.perf_counter() - start
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        sizes["a live form"] = host.megabytes
        first_kit = paper_kit(page)
        sizes["the paper kit"] = host.megabytes
        has_kernel = any(name.startswith("kernel") for name, _ in host.sent)

        rounds = []
        for number in range(ROUNDS + 1):  # the first warms the caches
            # Each square is a new board, of which nothing has been drawn before.
            squares = [f"{70 - 4 * number - step} mm" for step in range(4)]
            redraw = median(page.evaluate(REDRAW, square) for square in squares)
            page.wait_for_timeout(1000)  # the game's board is laid meanwhile
            kit = paper_kit(page)
            flags = ["--set", f"board.square={squares[-1]}", "-o", f"kit-{number}"]
            native = [run([*COUCOU, name, *flags], Path(folder)).seconds for name in PAPER_COMMANDS]
            rounds.append((redraw, native[0], kit, sum(native)))
    redraw, plan, kit, commands = map(median, zip(*rounds[1:], strict=True))

    rows = [
        (f"MB to {name}", f"{sizes[name]:.3g}", sizes[name], most)
        for name, most in MOST_MEGABYTES.items()
    ]
    for name, own, floor, floor_name, most in (
        ("a redraw", redraw, plan, "`coucou plan`", 0.2),
        ("the paper kit", kit, commands, "the three native commands", 4),
    ):
        measured = f"{own:.3g} s, or {own / floor:.2g} x {floor_name} ({floor:.2g} s)"
        rows.append((name, measured, own / floor, most))
    rows.append(("kernels loaded unasked", str(int(has_kernel)), has_kernel, 0))
    print(f"Medians of {ROUNDS} interleaved rounds; {machine()}, Chromium {browser.version}\n")
    print("| measure | result | limit |\n| --- | --- | --- |")
    for name, measured, value, most in rows:
        print(f"| {name} | {measured} | {most}{'' if value <= most else ', MISSED'} |")
    print(f"| from a first visit to a live form | {to_live:.2g} s | |")
    print(f"| the first paper kit, with the loading of its libraries | {first_kit:.2g} s | |")
    return all(value <= most for _, _, value, most in rows)


if __name__ == "__main__":
    sys.exit(not main())

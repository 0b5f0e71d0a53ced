"""With no network, and from one release to the next."""

import gzip
import io
import zipfile

import pytest
from builder import bundles, release
from builder.browser import ready
from playwright.sync_api import expect

STORED = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map((request) => request.url.replace(/.*\\//, ""));
}"""


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    """Its Python says "cells" for "squares", and its bundle for PDFs is new."""

    def changed(bundle, *words):
        buffer = io.BytesIO()
        old = zipfile.ZipFile(io.BytesIO(gzip.decompress(bundle)))
        with zipfile.ZipFile(buffer, "w") as new:
            for name in old.namelist():
                data = old.read(name)
                new.writestr(name, data.replace(*words) if name.endswith(".toml") else data)
        return gzip.compress(buffer.getvalue(), 1)

    zips = bundles.zips()
    zips["coucou"] = changed(zips["coucou"], b" squares</b>", b" cells</b>")
    zips["pdf"] = changed(zips["pdf"], b"", b"")
    monkeypatch.setattr(bundles, "zips", lambda: zips)
    release.write(release.release(), tmp_path / "site")
    return tmp_path / "site"


def come_back(visitor):
    visitor.page.goto("about:blank")
    visitor.arrive("planks.count=3")


def test_all_that_was_loaded_works_with_no_network(newcomer, host, tmp_path):
    newcomer.arrive()
    newcomer.download("#download", tmp_path)
    host.is_down = True
    newcomer.context.new_cdp_session(newcomer.page).send("Network.clearBrowserCache")
    come_back(newcomer)
    assert newcomer.page.evaluate("document.fonts.check('700 1em \"Coucou Title\"')")
    newcomer.checked_kit("#download", tmp_path)
    newcomer.press("#download-all")
    assert "The download failed" in newcomer.reads("#failure")


def test_a_new_release_replaces_the_old_one_whole(newcomer, host, next_release):
    page = newcomer.page
    newcomer.arrive()
    newcomer.press('[data-path="rules.pdf"]')
    old = set(page.evaluate(STORED))
    host.folder = next_release

    host.cut_short = ("coucou",)  # half a release must not spoil the one that is stored
    page.reload()
    expect(page.locator("#failure")).to_contain_text("Check your connection")
    host.is_down = True
    come_back(newcomer)
    assert "mm squares" in newcomer.reads("#summary")

    host.is_down, host.cut_short = False, ()
    page.reload()
    ready(page)
    assert "mm cells" in newcomer.reads("#summary")
    new = {path.name for path in next_release.glob("assets/*")}
    for _ in range(100):
        if not (old - new) & set(stored := page.evaluate(STORED)):
            break
        page.evaluate("navigator.serviceWorker.ready.then((it) => it.update()).then(() => {})")
        page.wait_for_timeout(300)
    assert [name[:8] for name in stored if name not in new] == ["?release"]

    host.is_down = True
    come_back(newcomer)
    assert "mm cells" in newcomer.reads("#summary")
    newcomer.press('[data-path="rules.pdf"]')
    assert "Ready and checked" in newcomer.reads("#status")

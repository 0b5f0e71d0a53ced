"""Writes `site/`: the page, the Python runtime, this package and its libraries."""

from pathlib import Path

WEB = Path(__file__).resolve().parents[1]
ROOT = WEB.parent
MODULES = WEB / "node_modules"
CACHE = ROOT / ".tools" / "site-cache"

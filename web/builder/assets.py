"""The site's files. Each has its hash in its name, so a host or a browser may keep it for ever."""

import gzip
from base64 import b64encode
from hashlib import sha256
from pathlib import PurePosixPath
from typing import TypedDict


class Asset(TypedDict):
    url: str
    sha256: str
    size: int
    gzipped: int


class Assets:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}  # by address, from the page

    def add(self, name: str, content: bytes | str) -> str:
        """Gives its address."""
        data = content.encode() if isinstance(content, str) else content
        path = PurePosixPath(name)
        url = f"assets/{path.stem}-{sha256(data).hexdigest()[:12]}{path.suffix}"
        self.files[url] = data
        return url

    def described(self, name: str, data: bytes) -> Asset:
        """For one that the page downloads itself."""
        return {
            "url": self.add(name, data),
            "sha256": b64encode(sha256(data).digest()).decode(),
            "size": len(data),
            "gzipped": len(data) if name.endswith(".gzip") else len(gzip.compress(data, 6)),
        }

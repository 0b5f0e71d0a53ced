"""Turns each module of a zip to bytecode. `bytecode.mjs` runs this in the browser's own Python.

Compiling is most of what a browser would otherwise do before the form is live.
"""

import gzip
import marshal
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_HEADER = MAGIC_NUMBER + bytes(12)  # with no source beside it, its date and size are not read
_HUGE = 20_000_000  # bytes: the browser must not hold such a file twice, unpacked


def precompiled(data: memoryview) -> bytes:
    """Gzipped as a whole, which is smaller. With no dates, it is the same at every run."""
    buffer = BytesIO()
    with ZipFile(BytesIO(data)) as sources, ZipFile(buffer, "w") as zipped:
        is_stdlib = "os.py" in sources.namelist()
        for name in sources.namelist():
            content = sources.read(name)
            if name.endswith(".py"):
                # Pyodide's own modules read their docstrings, as several libraries do.
                optimize = 2 if is_stdlib and "pyodide" not in name else 0
                code = compile(content, name, "exec", dont_inherit=True, optimize=optimize)
                name, content = f"{name}c", _HEADER + marshal.dumps(code)
            zipped.writestr(ZipInfo(name), content, ZIP_DEFLATED if len(content) > _HUGE else None)
    return gzip.compress(buffer.getvalue(), 6, mtime=0)

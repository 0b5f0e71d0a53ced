"""`python -m builder` writes the site, and with `--serve` it serves it too."""

from argparse import ArgumentParser
from contextlib import suppress

from builder import ROOT
from builder.release import release, write
from builder.serving import Host

parser = ArgumentParser(description="Writes site/.")
parser.add_argument("--serve", type=int, metavar="PORT", help="then serves it on this computer")
port = parser.parse_args().serve

folder, files = ROOT / "site", release()
write(files, folder)
print(f"Wrote site/: {len(files)} files, {sum(map(len, files.values())) / 1e6:.0f} MB.")
if port is not None:
    try:
        host = Host(folder, port)
    except OSError as error:
        raise SystemExit(f"Port {port}: {error.strerror}. Try make web PORT={port + 1}") from None
    print(f"Open {host.url} (Ctrl-C stops it)", flush=True)
    with host, suppress(KeyboardInterrupt):
        host.serve_forever()

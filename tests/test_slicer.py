import os
import re
import shutil
import subprocess
from itertools import combinations
from math import dist
from pathlib import Path

import pytest
from support import designed, written

pytestmark = pytest.mark.skipif(
    not shutil.which("prusa-slicer") and not os.environ.get("CI"),
    reason="prusa-slicer is not installed, so the pawns are not sliced",
)
SETTINGS = (
    "--export-gcode --layer-height 0.2 --fill-density 15% --perimeters 3 --filament-diameter 1.75 "
    "--filament-density 1.24 --bed-shape 0x0,220x0,220x220,0x220 -o sliced.gcode"
)


def slicer(path, settings, *options):
    name = Path(path).name
    Path(name).write_bytes(written(path, settings))
    command = ["prusa-slicer", *options, name]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def sliced(path, settings, *options):
    """Grams and hours."""
    slicer(path, settings, *SETTINGS.split(), *options)
    gcode = Path("sliced.gcode").read_text()
    time = re.search(r"time \(normal mode\) = (?:(\d+)h )?(?:(\d+)m )?(\d+)s", gcode).groups(0)
    grams = float(re.search(r"filament used \[g\] = (.+)", gcode)[1])
    return grams, sum(int(part) / 60**n for n, part in enumerate(time))


@pytest.mark.parametrize("side", ["green", "red"])
def test_the_documented_pawns_are_sound_and_light(side):
    path, grams = f"pawns/{side}.stl", {}
    for style in ("egg", "token"):
        info = slicer(path, f"pawns.style={style}", "--info")
        assert "manifold = yes" in info
        assert re.search(r"number_of_parts = +1\n", info)
        grams[style], _ = sliced(path, f"pawns.style={style}")
    assert grams["egg"] <= 20
    assert grams["token"] <= grams["egg"] / 2


@pytest.mark.parametrize("square", [25, 45, 80])
@pytest.mark.parametrize("style", ["egg", "token"])
def test_the_estimate(style, square):
    settings = f"planks.count=6|pawns.style={style}|board.square={square}"
    green, red = (sliced(f"pawns/{side}.stl", settings) for side in ("green", "red"))
    estimate = designed(settings).pawns.printing
    assert estimate.grams == pytest.approx(18 * (green[0] + red[0]), rel=0.15)
    assert estimate.hours == pytest.approx(18 * (green[1] + red[1]), rel=0.30)


def test_a_plate_slices_as_it_is_laid_out():
    path, settings = "pawns/plate-red-1.3mf", "pawns.style=token"
    grams, hours = sliced(path, settings, "--dont-arrange")
    estimate = designed(settings).pawns.printing
    assert estimate.grams / 2 == pytest.approx(grams, rel=0.15)
    assert estimate.hours / 2 == pytest.approx(hours, rel=0.30)


def test_the_slicer_finds_the_eggs_apart_and_on_the_bed():
    info = slicer("pawns/plate-green-1.3mf", "", "--info", "--dont-arrange")
    low_x, low_y, high_x, high_y = (
        [float(value) for value in re.findall(rf"{name} = (.+)", info)]
        for name in ("min_x", "min_y", "max_x", "max_y")
    )
    assert len(low_x) == 18
    assert min(low_x + low_y) >= 5
    assert max(high_x + high_y) <= 215
    assert all(dist(*pair) > 42 for pair in combinations(zip(low_x, low_y, strict=True), 2))

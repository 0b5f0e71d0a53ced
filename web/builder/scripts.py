"""The page's scripts and styles, through esbuild."""

import json
import subprocess
from pathlib import PurePosixPath

from builder import MODULES, WEB
from builder.assets import Assets
from coucou_build.drawing import theme

_BROWSERS = "chrome117,firefox121,safari17"  # the first with subgrid, :has and color-mix


def compiled(entry: str, **constants: object) -> str:
    """`entry` is from `web/`, and each constant stands wherever its name does."""
    command = [
        *("node", str(MODULES / "esbuild" / "bin" / "esbuild"), entry),
        *("--bundle", "--minify", "--format=esm", f"--target={_BROWSERS}", "--log-level=warning"),
        *("--external:node:*", "--external:ws"),  # Pyodide asks for these only under Node
        *(f"--define:{name}={json.dumps(value)}" for name, value in constants.items()),
    ]
    return subprocess.check_output(command, cwd=WEB, encoding="utf-8")


def style(assets: Assets) -> str:
    """It starts with the printed kit's fonts and colours."""
    faces = [
        f'@font-face{{font-family:"{font.family}";font-weight:{font.weight};font-display:swap;'
        f"src:url({_font(name, assets)})}}"
        for name, font in theme.FONTS.items()
    ]
    constants = {name: value for name, value in vars(theme).items() if isinstance(value, str)}
    colours = {name: value for name, value in constants.items() if value.startswith("#")}
    variables = (
        f"--{name.lower().replace('_', '-')}:{value}"
        for name, value in (*colours.items(), *theme.PAINT.items())
    )
    return "".join([*faces, f":root{{{';'.join(variables)}}}", compiled("styles/page.css")])


def _font(name: str, assets: Assets) -> str:
    file = theme.font_file(name)
    return PurePosixPath(assets.add(file.name, file.read_bytes())).name

"""Remakes the README's pictures from the files that a build writes."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

import pypdfium2
import trimesh
from PIL import Image, ImageOps
from render import render

from coucou_build import Kit, Project
from coucou_build.drawing import theme
from coucou_build.game import SIDES

HERE = Path(__file__).parent
GAP, HEIGHT = 16, 640  # pixels


def written(path: str, style: str = "egg", lang: str = "en") -> bytes:
    keys = {"lang": lang, "paper": "A4", "pawns": {"style": style}}
    return Kit(Project.from_dict(keys)).file(path)


def pages(path: str, *numbers: int, lang: str = "en") -> list[Image.Image]:
    document = pypdfium2.PdfDocument(written(path, lang=lang))
    chosen = [document[number - 1] for number in numbers]
    images = (page.render(2 * HEIGHT / page.get_height()).to_pil().reduce(2) for page in chosen)
    return [ImageOps.expand(image, 1, theme.RULE) for image in images]


def in_a_row(images: Sequence[Image.Image]) -> Image.Image:
    width = sum(image.width + GAP for image in images) - GAP
    row = Image.new("RGB", (width, max(image.height for image in images)), theme.WHITE)
    left = 0
    for image in images:
        row.paste(image, (left, 0))
        left += image.width + GAP
    return row


def pawns() -> Image.Image:
    kinds = [(style, side) for style in ("egg", "token") for side in SIDES]
    meshes = []
    for place, (style, side) in enumerate(kinds):
        mesh = trimesh.load_mesh(BytesIO(written(f"pawns/{side}.stl", style)), file_type="stl")
        meshes.append((mesh.apply_translation((54 * place, 0, 0)), theme.PAINT[side]))
    return render(meshes, 1200, turn=0, tilt=28)


def main() -> None:
    pictures = {
        "board": in_a_row(pages("plan.pdf", 1) + pages("stencils/board.pdf", 1)),
        "plateau": in_a_row(pages("plan.pdf", 1, 5, lang="fr") + pages("stencils/board.pdf", 1)),
        "plan": in_a_row(pages("plan.pdf", 4, 5, 8)),
        "stencils": in_a_row(
            pages("stencils/marking-kit.pdf", 1, 3) + pages("stencils/tiles.pdf", 9)
        ),
        "pawns": pawns(),
        "rules": in_a_row(pages("rules.pdf", 1) + pages("rulebook.pdf", 1, 4)),
    }
    for name, picture in pictures.items():
        picture.save(HERE / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()

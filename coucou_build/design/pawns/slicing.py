"""How the pawns are to be sliced. The plates carry this, and the plan prints it."""

from typing import NamedTuple


class SlicerSettings(NamedTuple):
    layer: float = 0.2
    perimeters: int = 2
    infill: int = 10  # per cent
    pattern: str = "lightning"  # a tree that only holds up the roof

    def for_prusaslicer(self) -> dict[str, str]:
        """Keys that it takes for one object, so the user's printer and filament stay as set."""
        return {
            "layer_height": f"{self.layer:g}",
            "perimeters": str(self.perimeters),
            "fill_density": f"{self.infill}%",
            "fill_pattern": self.pattern,
            "support_material": "0",
        }


SLICER = SlicerSettings()

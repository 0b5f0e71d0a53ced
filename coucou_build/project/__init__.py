"""Reading the project file: keys, lengths, limits."""

from coucou_build.project.lengths import parse_length
from coucou_build.project.loading import Override, load, preferences
from coucou_build.project.schema import PAPERS, Settings

__all__ = ["PAPERS", "Override", "Settings", "load", "parse_length", "preferences"]

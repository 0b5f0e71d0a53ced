"""Reading a project: keys, lengths, limits."""

from coucou_build.project.lengths import parse_length
from coucou_build.project.loading import Override, preferences
from coucou_build.project.project import Project, load, read_project
from coucou_build.project.schema import PAPERS, Settings

__all__ = [
    "PAPERS",
    "Override",
    "Project",
    "Settings",
    "load",
    "parse_length",
    "preferences",
    "read_project",
]

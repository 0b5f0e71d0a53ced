"""Every size and position, in millimetres, as frozen data."""

from coucou_build.design.whole import Design, design

__all__ = ["Design", "design"]

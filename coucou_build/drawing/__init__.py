"""Shapes in millimetres, the figures made of them, and one back end for each format."""

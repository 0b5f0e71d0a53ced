"""Draws meshes with a depth buffer, so that the pictures need no display and no graphics driver."""

from collections.abc import Sequence
from math import radians

import numpy as np
import trimesh
from PIL import Image, ImageColor
from trimesh.transformations import euler_matrix

_LIGHT = np.array([-0.45, 0.55, 0.70])
_SHARP = radians(25)  # a steeper edge is not smoothed over
_OVERSAMPLING = 2


def render(
    meshes: Sequence[tuple[trimesh.Trimesh, str]], width: int, *, turn: float, tilt: float
) -> Image.Image:
    """Each mesh with its colour, turned about z, then seen from `tilt` degrees above the table."""
    view = euler_matrix(radians(turn), 0, radians(tilt - 90), "szyx")[:3, :3]
    seen = [(trimesh.graph.smooth_shade(mesh, _SHARP, None), paint) for mesh, paint in meshes]
    everything = np.concatenate([mesh.vertices for mesh, _ in seen]) @ view.T
    low, high = everything.min(axis=0), everything.max(axis=0)
    margin = 0.03 * (high[0] - low[0])
    scale = _OVERSAMPLING * width / (high[0] - low[0] + 2 * margin)
    rows = round((high[1] - low[1] + 2 * margin) * scale)
    pixels = np.full((rows, _OVERSAMPLING * width, 3), 255.0)
    depths = np.full(pixels.shape[:2], -np.inf)
    for mesh, paint in seen:
        corners = (mesh.vertices @ view.T - low + margin) * scale
        colours = _shaded(mesh.vertex_normals @ view.T, paint)
        for face in mesh.faces[mesh.face_normals @ view[2] > 1e-6]:
            _fill(pixels, depths, corners[face], colours[face])
    pixels[_at_a_step(depths)] *= 0.5
    return Image.fromarray(pixels[::-1].clip(0, 255).astype(np.uint8)).reduce(_OVERSAMPLING)


def _at_a_step(depths: np.ndarray) -> np.ndarray:
    """The pixels on an outline, or on the edge of an engraving."""
    known = np.nan_to_num(depths, neginf=-1e4)
    drops = (2 * known - np.roll(known, 1, axis) - np.roll(known, -1, axis) for axis in (0, 1))
    return np.maximum(*drops) > 3


def _shaded(normals: np.ndarray, paint: str) -> np.ndarray:
    halfway = _LIGHT + np.array([0, 0, 1])
    lit = (normals @ _LIGHT).clip(0)[:, None]
    gloss = (normals @ halfway / np.linalg.norm(halfway)).clip(0)[:, None] ** 40
    return np.array(ImageColor.getrgb(paint)) * (0.45 + 0.65 * lit) + 45 * gloss


def _fill(pixels: np.ndarray, depths: np.ndarray, corners: np.ndarray, colours: np.ndarray) -> None:
    (left, bottom), (right, top) = corners.min(axis=0)[:2], corners.max(axis=0)[:2]
    area = np.s_[int(bottom) : int(top) + 1, int(left) : int(right) + 1]
    y, x = np.mgrid[area] + 0.5
    to_weights = np.linalg.pinv(np.column_stack([corners[:, :2], np.ones(3)]))
    weights = np.stack([x, y, np.ones_like(x)], axis=-1) @ to_weights
    depth = weights @ corners[:, 2]
    nearer = (weights >= -1e-9).all(axis=-1) & (depth > depths[area])
    depths[area][nearer] = depth[nearer]
    pixels[area][nearer] = weights[nearer] @ colours

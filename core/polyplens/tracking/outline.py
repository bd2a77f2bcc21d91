"""A lesion's edge inside a box that the clinician drew, kept as one byte for each direction."""

import cv2
import numpy as np

from polyplens.base.results import Box, Heatmap, Pixels

_DIRECTIONS = 36
_PER_RADIUS = 100  # A byte's value on the ellipse that fits the box.
_RADII = np.arange(52, 144, 4) / _PER_RADIUS
_PULL = 2.0  # Towards that ellipse, against the picture's edges.
_STIFFNESS = 20.0
_MAP_SIDE, _MAP_REACH = 48, 1.1


def find_outline(picture: Pixels, box: Box) -> bytes:
    """The smooth closed path, inside the box, along which the colour changes most."""
    corners = np.reshape(box, (2, 2))
    angles = np.arange(_DIRECTIONS) * 2 * np.pi / _DIRECTIONS
    places = np.stack([np.cos(angles), np.sin(angles)], -1)[:, None] * _RADII[:, None]
    points = (corners.mean(0) - 0.5 + places * np.ptp(corners, axis=0) / 2).astype(np.float32)
    rays = cv2.remap(
        picture, points[..., 0], points[..., 1], cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE
    )
    colours = cv2.GaussianBlur(np.log(rays.astype(np.float32) + 30), (5, 1), 0)
    change = np.linalg.norm(np.gradient(colours, axis=1), axis=2)
    edges = np.tanh(change / (2 * change.mean() + 0.01))  # A glint counts no more than an edge.
    costs = _PULL * (_RADII - 1) ** 2 - edges + 10 * (np.abs(places).max(2) > 1.02)
    radii = _RADII[_cheapest_round(costs)]
    smooth = (np.roll(radii, 1) + 2 * radii + np.roll(radii, -1)) / 4
    return bytes(np.rint(smooth * _PER_RADIUS).astype(np.uint8))


def _cheapest_round(costs: np.ndarray) -> list[int]:
    """A radius for each direction. It goes round twice and keeps the middle, so the ends meet."""
    bends = _STIFFNESS * (_RADII[:, None] - _RADII) ** 2
    total, came_from = np.zeros(len(_RADII)), []
    for row in np.roll(np.tile(costs, (2, 1)), _DIRECTIONS // 2, axis=0):
        came_from.append((total + bends).argmin(1))
        total = (total + bends).min(1) + row
    path = [int(total.argmin())]
    for choices in came_from[:0:-1]:
        path.append(int(choices[path[-1]]))
    return path[::-1][_DIRECTIONS // 2 :][:_DIRECTIONS]


def outline_map(outline: bytes, box: Box) -> Heatmap:
    """A map that is positive inside the outline, as the renderer takes it."""
    line = ((np.arange(_MAP_SIDE) + 0.5) * 2 / _MAP_SIDE - 1) * _MAP_REACH
    across, down = np.meshgrid(line, line)
    radii = np.frombuffer(outline, np.uint8) / _PER_RADIUS
    angles = np.arange(len(radii)) * 2 * np.pi / len(radii)
    edge = np.interp(np.arctan2(down, across), angles, radii, period=2 * np.pi)
    corners = np.reshape(box, (2, 2))
    x0, y0, x1, y1 = (corners.mean(0) + _MAP_REACH * (corners - corners.mean(0))).ravel().tolist()
    return Heatmap((edge - np.hypot(across, down)).astype(np.float32), (x0, y0, x1, y1))

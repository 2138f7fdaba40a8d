"""Names beside the points of a figure, each where it covers the least."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes

_SIZE = 7.5  # of the text, in points
_ANGLES = np.radians([45, 135, 315, 225, 90, 270, 180])  # a line from the left reads as a minus
_DIRECTIONS = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])
_DISTANCES = np.repeat([5, 13, 22, 34], len(_ANGLES))[:, None]


def label_points(
    axes: Axes, points: np.ndarray, texts: Sequence[str], colours: Sequence[str], inches: np.ndarray
) -> None:
    """`inches` is about the panel's size, which is not laid out yet. An empty text is left out."""
    low, high = np.transpose([axes.get_xlim(), axes.get_ylim()])
    room = 72 * inches
    places = (points - low) / (high - low) * room
    centres, halves = places, np.full(places.shape, 3.5)  # of all that is in the way
    directions = np.tile(_DIRECTIONS, (len(_DISTANCES) // len(_DIRECTIONS), 1))
    for point, place, text, colour in zip(points, places, texts, colours, strict=True):
        if not text or np.isnan(point).any():
            continue
        half = np.array([0.33 * _SIZE * len(text), 0.6 * _SIZE])
        offsets = directions * _DISTANCES + np.sign(directions.round(2)) * half
        apart = np.abs((place + offsets)[:, None] - centres)
        covered = np.nansum((half + halves - apart).clip(0).prod(axis=2), axis=1)
        outside = (np.abs(place + offsets - room / 2) + half - room / 2).clip(0).sum(axis=1)
        best = np.argmin(covered + 20 * outside + 0.3 * _DISTANCES[:, 0])
        line = {"arrowstyle": "-", "color": colour, "lw": 0.5, "shrinkA": 0, "shrinkB": 3}
        axes.annotate(
            text,
            point,
            offsets[best],
            textcoords="offset points",
            ha="center",
            va="center",
            fontsize=_SIZE,
            color=colour,
            bbox={"pad": 0.3, "color": "white", "alpha": 0.7, "lw": 0},
            arrowprops=line if best >= len(_ANGLES) else None,
            zorder=2.5,
        ).set_in_layout(False)
        centres, halves = np.vstack([centres, place + offsets[best]]), np.vstack([halves, half])

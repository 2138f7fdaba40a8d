"""Keep a diverged setting from flattening a figure: what is far out is drawn at the edge."""

from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from matplotlib.axes import Axes

NOTE = " A triangle at the edge stands for values that are off the scale."
_JUMP = 1e4  # from one size to the next, beyond which all are off the scale


def usual_range(
    values: np.ndarray, far: float = 100, kept: float = 0
) -> tuple[float, float] | None:
    """The range to draw, with a margin. None if no value is `far` times the median size.

    Values of about the size `kept` stay on the scale.

    >>> usual_range(np.array([1, 2, 3, 1e26, 1e30, 1e52, 1e60])), usual_range(np.array([0, 1, 9]))
    ((0.8, 3.2), None)
    """
    values = values[np.isfinite(values)]
    sizes = np.sort(np.abs(values[values != 0]))
    if len(sizes) < 2:
        return None
    jumps = np.flatnonzero(sizes[1:] / _JUMP > sizes[:-1])
    jumps = jumps[jumps >= len(sizes) // 20]  # a few values near 0 set no scale
    sizes = sizes[: jumps[0] + 1] if len(jumps) else sizes
    usual = values[np.abs(values) <= np.fmax(min(far * np.median(sizes), sizes[-1]), 2 * kept)]
    if len(usual) == len(values):
        return None
    margin = 0.1 * (np.ptp(usual) or np.abs(usual).max())
    return float(usual.min() - margin), float(usual.max() + margin)


def mark(
    axes: "Axes",
    values: np.ndarray,
    places: np.ndarray,
    view: tuple[float, float],
    tint: str,
    across: bool,
) -> None:
    """Triangles for the values outside `view`, which runs `across` the axes or else up them."""
    shapes = "<>" if across else "v^"
    for edge, beyond, shape in zip(view, (values < view[0], values > view[1]), shapes, strict=True):
        points = np.full(beyond.sum(), edge), places[beyond]
        axes.plot(*points[:: 1 if across else -1], shape, color=tint, ms=6, mew=0, clip_on=False)
    (axes.set_xlim if across else axes.set_ylim)(view)

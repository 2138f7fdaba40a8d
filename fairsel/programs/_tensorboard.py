"""Metrics in TensorBoard's event files. Reading them needs the extra `tensorboard`."""

import os
from collections import Counter
from collections.abc import Iterable
from importlib.util import find_spec

from fairsel.core import Series

EVENT_FILE = "events.out.tfevents."
NOT_INSTALLED = "Its TensorBoard files were not read. Run: pip install 'fairsel[tensorboard]'"


def read_events(files: Iterable[str], warnings: list[str]) -> Series:
    """A name that several folders use gets its folder's in front, as in `train/loss`."""
    found: dict[tuple[str, str], dict[float, float]] = {}
    for file in sorted(files):
        if not find_spec("tensorboard"):
            warnings.append(NOT_INSTALLED)
            break
        from tensorboard.backend.event_processing.event_file_loader import EventFileLoader
        from tensorboard.util.tensor_util import make_ndarray

        folder = os.path.basename(os.path.dirname(file))
        for event in EventFileLoader(file).Load():
            for value in event.summary.value:
                if value.metadata.plugin_data.plugin_name == "scalars":
                    points = found.setdefault((folder, value.tag), {})
                    points[event.step] = float(make_ndarray(value.tensor).item())
    users = Counter(tag for _, tag in found)
    return {
        f"{folder}/{tag}" if users[tag] > 1 else tag: dict(sorted(points.items()))
        for (folder, tag), points in found.items()
    }

"""What a run leaves beside its result. It goes to the store, and is never read back."""

from dataclasses import dataclass, field

from fairsel.core._records import RunFile

Series = dict[str, dict[float, float]]  # each metric's value at each of its steps


@dataclass
class Attachments:
    printed: str = ""
    folder: str = ""  # the run's own, after its host's name
    files: list[RunFile] = field(default_factory=list)  # all that are in the folder
    contents: dict[str, bytes] = field(default_factory=dict)  # of those within the limits
    # What it logged with MLflow.
    params: dict[str, str] = field(default_factory=dict)
    tags: dict[str, str] = field(default_factory=dict)
    series: Series = field(default_factory=dict)

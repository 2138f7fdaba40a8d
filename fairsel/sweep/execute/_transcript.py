"""What the runs of a sweep have printed."""

_MOST_FOR_A_SWEEP = 20 * 10**6
_ENDS = 8_000  # characters kept from the start of a run's output, and as many from its end


class Transcript:
    """Each run's output under its name, up to a bounded length."""

    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._length = 0

    def add(self, name: str, text: str) -> None:
        if self._length > _MOST_FOR_A_SWEEP:
            return
        if len(text) > 2 * _ENDS:
            text = f"{text[:_ENDS]}\n[...]\n{text[-_ENDS:]}"
        self._pieces.append(f"==> {name} <==\n{text.rstrip()}\n\n")
        self._length += len(self._pieces[-1])
        if self._length > _MOST_FOR_A_SWEEP:
            self._pieces.append("What later runs printed is left out.\n")

    def text(self) -> str:
        return "".join(self._pieces)

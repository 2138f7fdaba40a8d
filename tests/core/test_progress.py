import sys

from fairsel.core import progress


def test_a_bar_shows_only_where_someone_watches(capsys, monkeypatch):
    def shown():
        with progress("Computing") as bar:
            for _ in range(9):
                bar.update(1 / 9)  # which add up to more than 1
            bar.refresh()
        return capsys.readouterr().err

    monkeypatch.delitem(sys.modules, "ipykernel", raising=False)
    assert shown() == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "Computing: 100%" in shown()

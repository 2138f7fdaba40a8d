from dataclasses import replace

from fairsel.results import _table, _tidy


def test_writing_in_pieces_gives_the_bytes_of_the_whole_table(compute, tmp_path, monkeypatch):
    records = compute("algorithm=sa", "trials=10,20", "dataset.sizes=[5,5],[5,9]").records
    odd = [metric._replace(group="=1+1") for metric in records[-1].metrics]
    records[-1] = replace(records[-1], algorithm="-x", metrics=odd)
    _tidy.write_results(records, tmp_path / "whole.csv")
    monkeypatch.setattr(_table, "_ROWS_AT_ONCE", 3)
    _tidy.write_results(records, tmp_path / "pieces.csv")
    assert (tmp_path / "pieces.csv").read_bytes() == (tmp_path / "whole.csv").read_bytes()

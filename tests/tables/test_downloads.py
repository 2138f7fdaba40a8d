import hashlib
import pickle
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from fairsel import InputError
from fairsel.selection.datasets import _public as _secretary
from fairsel.tables import Files, Remote, _bank

CONTENT = b"1,2\n" * 50_000
DIGEST = hashlib.sha256(CONTENT).hexdigest()


@pytest.fixture
def address(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    (tmp_path / "rows.csv").write_bytes(CONTENT)
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def read(files, remote):
    with files.public(remote) as path:
        return path.read_bytes()


def test_a_file_is_downloaded_once(address, tmp_path):
    files, remote = Files(tmp_path / "data"), Remote(f"{address}/rows.csv", DIGEST)
    assert read(files, remote) == CONTENT
    (tmp_path / "rows.csv").unlink()
    assert read(files, remote) == CONTENT
    assert (files.digests, files.notes) == ([DIGEST, DIGEST], [])


def test_a_download_with_the_wrong_checksum_is_not_kept(address, tmp_path):
    with pytest.raises(InputError, match="checksum"):
        read(Files(tmp_path / "data"), Remote(f"{address}/rows.csv", "0" * 64))
    assert not list((tmp_path / "data").iterdir())


def test_a_failed_download_says_what_to_do(address, tmp_path):
    with pytest.raises(InputError) as raised:
        read(Files(tmp_path / "data"), Remote(f"{address}/gone.csv", DIGEST))
    for part in f"{address}/gone.csv", str(tmp_path / "data"), "dataset=synthetic_equal":
        assert part in str(raised.value)


def test_another_file_of_that_name_is_used_with_a_warning(address, tmp_path):
    files = Files(tmp_path)
    assert read(files, Remote(f"{address}/rows.csv", "0" * 64)) == CONTENT
    assert "not the pinned file" in files.notes[0]
    assert files.sha256 == DIGEST


@pytest.mark.parametrize(
    ("load", "sizes"),
    [
        (_secretary.bank, [7_383, 16_385, 10_240, 6_270, 910]),
        (_secretary.pokec, [8_278, 26_629, 4_409, 382, 302]),
        (_secretary.ufrgs, [20_968, 22_335]),
    ],
)
def test_real_groups_and_truncated_files(load, sizes, data_dir, tmp_path):
    files = Files(data_dir)
    assert list(load(files).sizes.values()) == sizes
    assert not files.notes
    name = getattr(_bank if load is _secretary.bank else _secretary, load.__name__.upper()).name
    (tmp_path / name).write_bytes((data_dir / name).read_bytes()[:200_000])
    with pytest.raises(InputError, match="truncated or damaged"):
        load(Files(tmp_path))


def test_the_pokec_pickle_can_call_nothing(tmp_path):
    class Trap:
        def __reduce__(self):
            return open, (str(tmp_path / "sprung"), "w")

    (tmp_path / _secretary.POKEC.name).write_bytes(pickle.dumps([Trap()]))
    with pytest.raises(InputError, match="asks for"):
        _secretary.pokec(Files(tmp_path))
    assert not (tmp_path / "sprung").exists()

"""The reader of SNAP's Pokec files, on small generated files in their format."""

import gzip

import pytest

from fairsel import InputError
from fairsel.secretary.datasets import _pokec_full as pokec
from fairsel.tables import Files

KEPT = {  # by user id: the body field, and the group
    9: (b"185 cm, 90 kg", "over"),
    2: (b'200 cm, 74 kg, \xe8ierne "vlasy', "normal"),  # a BMI of exactly 18.5
    14: (b"200cm 73kg", "under"),
    4: (b"mam 100 cm, 30 kg\r", "obese1"),
    30: (b"250 cm, 350 kg", "obese2"),
}
DROPPED = [
    *(b"null", b"170 cm", b"55 kg", b"1.75 cm, 60 kg", b"1.175 cm, 60 kg", b"vysoka"),
    *(b"99 cm, 30 kg", b"251 cm, 90 kg", b"170 cm, 19 kg", b"170 cm, 351 kg", b"170 cm, 60.5 kg"),
    b"1850 cm, 90 kg",
]
LINKS = [(2, 9), (4, 9), (15, 9), (9, 2), (9, 15), (30, 14), (2, 14)]


def profile(user, body):
    later = [b"180 cm, 80 kg", *[b"null"] * 49]
    return b"\t".join([b"%d" % user, *[b"1"] * 7, body, *later]) + b"\t\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    bodies = {user: body for user, (body, _) in KEPT.items()} | dict(enumerate(DROPPED, 15))
    profiles = b"".join(profile(*item) for item in bodies.items())
    (tmp_path / pokec.PROFILES.name).write_bytes(gzip.compress(profiles))
    write_links(tmp_path, LINKS)
    monkeypatch.setattr(pokec, "PROFILE_ROWS", len(bodies))
    monkeypatch.setattr(pokec, "RELATIONSHIP_ROWS", len(LINKS))
    return tmp_path


def write_links(folder, links):
    text = "".join(f"{u}\t{v}\n" for u, v in links)
    (folder / pokec.RELATIONSHIPS.name).write_bytes(gzip.compress(text.encode()))


def load(folder, edges=pokec.BMI_EDGES):
    return pokec.pokec_full(Files(folder), edges=edges)


def test_groups_followers_and_the_count_of_the_dropped(folder):
    found = pokec.pokec_full(files := Files(folder), edges=pokec.BMI_EDGES)
    assert [found.names[j] for j in found.groups] == [group for _, group in KEPT.values()]
    assert found.values.tolist() == [3, 1, 2, 0, 0]
    assert "Kept 5 of 17 Pokec profiles, and dropped 12" in files.notes[-1]


def test_blocks_may_end_anywhere(folder, monkeypatch):
    monkeypatch.setattr(pokec, "_BLOCK", 5)
    assert load(folder).values.tolist() == [3, 1, 2, 0, 0]


def test_it_parses_once_whatever_the_edges(folder, monkeypatch):
    load(folder)
    monkeypatch.setattr(pokec, "_reading", None)
    assert load(folder, [20, 30]).sizes == {"under20": 2, "20-30": 1, "from30": 2}


def test_a_changed_file_or_a_damaged_cache_is_parsed_again(folder):
    load(folder)
    write_links(folder, [(1, 4)] * len(LINKS))
    assert load(folder).values.tolist() == [0, 0, 0, 7, 0]
    caches = list(folder.glob("*.npz"))
    assert len(caches) == 3
    for cache in caches:
        cache.write_bytes(cache.read_bytes()[:100])
    assert load(folder).values.tolist() == [0, 0, 0, 7, 0]


@pytest.mark.parametrize("remote", [pokec.PROFILES, pokec.RELATIONSHIPS])
@pytest.mark.parametrize(
    "damage",
    [
        lambda packed: packed[:-12],
        lambda packed: b"<html>Not found</html>",
        lambda packed: gzip.compress(gzip.decompress(packed).partition(b"\n")[2]),
        lambda packed: gzip.compress(b"one field\n" + gzip.decompress(packed).partition(b"\n")[2]),
    ],
    ids=["cut short", "not gzip", "a row less", "a broken row"],
)
def test_damage_names_the_file(folder, remote, damage):
    path = folder / remote.name
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(InputError, match=f"{remote.name} is truncated or damaged"):
        load(folder)


@pytest.mark.parametrize("user", [-1, 2**30, ""])
def test_an_impossible_user_id(folder, user):
    write_links(folder, [*LINKS[1:], (1, user)])
    with pytest.raises(InputError, match="user id is missing or out of range"):
        load(folder)


def test_bad_edges_are_refused_before_any_file_is_sought():
    with pytest.raises(InputError, match="rising numbers"):
        pokec.pokec_full(None, edges=[30, 20])


def test_through_the_config(folder, compute):
    (record,) = compute("dataset=pokec_full", "algorithm=fair", f"data_dir={folder}").records
    assert record.trials == 1_000_000
    assert list(record.details["sizes"]) == ["under", "normal", "over", "obese1", "obese2"]

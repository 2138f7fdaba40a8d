"""No password or token is printed or stored."""

import shlex
import socket
import traceback

import pytest
from hypothesis import example, given, strategies as st

from fairsel import InputError
from fairsel.core import masked, masked_words
from fairsel.report import read_results
from fairsel.store._address import shown_address
from fairsel.store.layout._entities import Experiment
from fairsel.store.layout._links import Links

FORMS = [
    "postgresql://ann:{}@127.0.0.1:{port}/runs",
    "postgresql+psycopg://ann@127.0.0.1:{port}/runs?password={}",
    "postgresql://127.0.0.1:{port}/runs?sslmode=disable&sslpassword={}",
    "http://ann:{}@127.0.0.1:{port}",
]


@pytest.fixture
def closed_port():
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


@given(st.sampled_from(FORMS), st.text("/@:?#% '\"=+,;", max_size=3))
@example(FORMS[0], "://")
def test_no_part_of_a_password_is_shown(form, marks):
    address = form.format(f"HEAD{marks}TAIL", port=5432)
    for shown in shown_address(address), *masked_words([f'tracking.uri="{address}"']):
        assert "HEAD" not in shown and "TAIL" not in shown


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("postgresql://ann:a/b@db:5432/runs", "postgresql://ann:***@db:5432/runs"),
        ("postgresql://ann@db/runs?password=x", "postgresql://ann@db/runs?password=***"),
        ("https://token@example.org/mlflow", "https://***@example.org/mlflow"),
        ("Cannot use mysql://ann:x@db/runs here.", "Cannot use mysql://ann:***@db/runs here."),
        ("sqlite:////home/ann@work/mlflow.db", "sqlite:////home/ann@work/mlflow.db"),
        ("['sqlite:///a', 'mysql://u:pw@db']", "['sqlite:///a', 'mysql://u:***@db']"),
        ("file:///a,mysql://u:pw@db", "file:///a,mysql://u:***@db"),
        ("http://[::1]:5000/a/b", "http://[::1]:5000/a/b"),
        ("https://host/@ann/a.csv?id=3&sig=x", "https://host/@ann/a.csv?id=3&sig=***"),
        ("See http://a.org and write to b@c.", "See http://a.org and write to b@c."),
        ("dataset.path=a@b.csv", "dataset.path=a@b.csv"),
    ],
)
def test_the_rest_of_an_address_is_shown(text, shown):
    assert masked(text) == shown


@pytest.mark.parametrize("form", [*FORMS, "nosuch://ann:{}@127.0.0.1:{port}/runs"])
@pytest.mark.parametrize("password", ["HEAD/TAIL", "HEAD@TAIL"])
def test_an_error_holds_no_password(form, password, closed_port):
    address = form.format(password, port=closed_port)
    with pytest.raises(InputError) as caught:
        read_results(address)
    printed = "".join(traceback.format_exception(caught.value, limit=0))
    assert "HEAD" not in printed and "TAIL" not in printed


def test_a_link_to_a_server_holds_no_user_or_token():
    shown = shown_address("https://ann:HEAD@example.org/mlflow/?token=TAIL")
    link = Links(shown).table(Experiment("7", "", "", True))
    assert link.startswith("https://example.org/mlflow/#/")


def test_the_printed_config_holds_no_password(cli):
    printed = cli("--cfg", "job", 'tracking.uri="postgresql://ann@db/runs?password=HEAD"').stdout
    assert "postgresql://ann@db/runs" in printed and "HEAD" not in printed


@pytest.mark.slow
@pytest.mark.parametrize("form", FORMS[:2])
def test_a_sweep_leaves_no_password_behind(form, cli, postgres):
    address = form.format(postgres.password, port=postgres.port)
    address = address.replace("/runs", f"/{postgres.new_database()}")
    ran = cli(
        "algorithm=fair", "trials=100", "ray.workers=0", "out=out", f'tracking.uri="{address}"'
    )
    left = [path.read_bytes() for path in cli.folder.rglob("*") if path.is_file()]
    left += [(ran.stdout + ran.stderr).encode(), postgres.dump_all()]
    assert shlex.quote(shown_address(address)) in ran.stdout
    for part in postgres.password.split("/"):
        assert not any(part.encode() in content for content in left)

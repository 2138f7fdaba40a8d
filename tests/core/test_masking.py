"""What counts as a secret, and what must not be mangled."""

import pytest
from hypothesis import given, strategies as st

from fairsel.core import _secrets, masked, masked_config, masked_words, shown
from fairsel.core._secrets import is_secret_key, is_secret_name


@pytest.fixture(autouse=True)
def nothing_remembered(monkeypatch):
    monkeypatch.setattr(_secrets, "_remembered", set())


def test_which_names_are_those_of_secrets():
    secret = "api_key apiKey APIKEY algorithm.db.password hf_token token2 client_secret db_pass"
    plain = "max_tokens max_token tokenizer pad_token token_dropout token_file key sort_key"
    plain += " secretary author bypass second_pass n_passes algorithm.token.size"
    assert all(map(is_secret_key, secret.split())) and not any(map(is_secret_key, plain.split()))
    secret = "TOKEN GITHUB_TOKEN_OLD PGPASSWORD MYSQL_PWD OPENAI_KEY AWS_SECRET_ACCESS_KEY"
    plain = "PWD OLDPWD PATH SSH_AUTH_SOCK TOKENIZERS_PARALLELISM HF_TOKEN_PATH MAX_TOKENS"
    assert all(map(is_secret_name, secret.split())) and not any(map(is_secret_name, plain.split()))


@pytest.mark.parametrize("value", ["1", "true", "False", "", "10000", "0.001", "default"])
def test_a_commonplace_value_of_a_secret_variable_mangles_nothing(value, monkeypatch):
    monkeypatch.setenv("USE_TOKEN", value)
    text = f"seed=1 trials=10000 lr=0.001 flag=true by default, {value}"
    config = {"a": value, "b": 1, "c": True, "trials": 10000, "token": None, "use_token": False}
    assert masked(text) == text and masked_config(config) == config


def test_a_short_or_plain_secret_is_masked_only_where_it_stands_alone(monkeypatch):
    monkeypatch.setenv("PGPASSWORD", "postgres")
    monkeypatch.setenv("TOKEN", "fair")
    assert masked("fair postgresql postgres token=fair") == "fair postgresql *** token=***"
    assert masked_config({"x": "fair"})["x"].startswith("***#")


@given(st.text("ab\\'\"\n %é", max_size=4))
def test_a_known_secret_is_masked_however_python_writes_it(marks):
    secret = f"HEAD1{marks}TAIL2"
    masked_config({"token": secret})
    for text in masked(f"x{secret}y"), masked(repr([secret])), shown("x" * 92 + secret):
        assert "HEAD" not in text and "TAIL" not in text


def test_masked_values_stay_apart_and_masking_twice_changes_nothing():
    configs = [{"password": 1234}, {"password": 1235}, {"auth": {"user": ["a"]}}]
    configs += [{"url": f"mysql://ann:{word}@db/x"} for word in ("a", "b")]
    configs += [{"url": f"https://db/x?token={word}"} for word in ("a", "b")]
    configs += [{"command": ["train", "--api-key", word]} for word in ("a", "b")]
    once = list(map(masked_config, configs))
    assert len(set(map(repr, once + configs))) == 2 * len(configs)
    assert list(map(masked_config, once)) == once


def test_the_path_of_a_file_of_secrets_is_none(monkeypatch):
    monkeypatch.setenv("GOOGLE_APPLICATION_CREDENTIALS", __file__)
    assert masked_config({"credentials": __file__}) == {"credentials": __file__}
    assert masked(f"{__file__} changed") == f"{__file__} changed"


def test_a_command_keeps_all_but_its_secrets():
    kept = ["algorithm.token=${oc.env:TOKEN}", "algorithm.max_tokens=5", "url=https://a.org/b?id=3"]
    assert masked_words([*kept, "+algorithm.db={user:ann,password:x}", "--token=y"]) == [
        *kept,
        "+algorithm.db={user:ann,password:***}",
        "--token=***",
    ]

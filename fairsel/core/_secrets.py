"""What counts as a secret, and text and config with their secrets masked.

A secret is the value of a key or an environment variable with a secret's name, or a password or
token in an address. Those in a config are remembered, and so are masked in any later text too.
"""

import hashlib
import json
import os
import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from typing import Any
from urllib.parse import quote, unquote

MASK = "***"
# Drivers have many names for a secret, so any other option of a database's address counts as one.
_HARMLESS_OPTIONS = {"charset", "connect_timeout", "dbname", "host", "port", "sslmode", "user"}

# These match a name in lower case, with "_" between its words.
_SECRET_WORD = r"(pass(word|wd|phrase)s?|secrets?|credentials?|authorization|token|_pwd|_pass)"
_SECRET_KEY = r"(api|access|account|auth|app|encryption|licen[sc]e|private|secret|signing)_?keys?"
_KEY_NAME = re.compile(rf"({_SECRET_WORD}|{_SECRET_KEY}|(^|_)(auth|pwd))(_?\d+)?$")
_SURE_VARIABLE_NAME = re.compile(rf"({_SECRET_WORD}|{_SECRET_KEY})(_|\d|$)|_auth$")
_VARIABLE_NAME = re.compile(rf"{_SURE_VARIABLE_NAME.pattern}|_(key|pat)$")
_NO_SECRET = re.compile(
    r"(^|_)(bos|cls|eos|end|first|last|mask|max|min|next|pad|per|sep|start|stop|unk)_token(_?\d+)?$"
    r"|(^|_)(backward|first|forward|high|last|low|multi|n|num|one|second|single|two)_pass$"
    r"|_(count|dim|dir|file|length|limit|mode|name|path|size|type|uri|url)$"
)
_URL_OPTION = re.compile(r"(key|sig|signature|code)$", re.IGNORECASE)
_NO_VALUE = re.compile(
    r"true|false|yes|no|on|off|none|null|auto|default|(en|dis)abled|\?\?\?|\*\*\*(#\w+)?"
    r"|\$\{oc\.env:\w+\}",
    re.IGNORECASE,
)

_SCHEME = r"(?<![\w+])(?!sqlite\b|file\b)[\w+]+://"  # a file's address holds no secret
_NEXT = rf"""(?<=[,;'" ]){_SCHEME}"""  # the next address of a list
_ADDRESS_IN_TEXT = re.compile(rf"({_SCHEME})((?:(?!{_NEXT})\S)*)")
_ADDRESS_IN_VALUE = re.compile(rf"({_SCHEME})((?:(?!{_NEXT}).)*)")  # it may hold spaces
_NAME_IN_TEXT = re.compile(r"""(?<![\w.-])(?:([\w.-]+)(?:=|["']: ?|:(?=\S))|(--[\w-]+) (?!-))""")
_VALUE_IN_TEXT = re.compile(r""""[^"\n]*"|'[^'\n]*'|\[[^]\n]*]|\$\{[^}\n]*}|[^\s"'&)}\]]+""")
_SHORTEST = 6  # a shorter secret is masked only beside its name, or it would mangle other text
_SHORTEST_KEY = 16  # that a service hands out

_remembered: set[str] = set()


def masked(text: str) -> str:
    """The text without its secrets.

    >>> masked("No answer from postgresql://ann:a/b@db/runs with api_key='abc' and max_tokens=5")
    "No answer from postgresql://ann:***@db/runs with api_key='***' and max_tokens=5"
    """
    return Masker().text(text)


def masked_words(words: Sequence[str]) -> list[str]:
    """The words of a command line without their secrets, which are remembered.

    >>> masked_words(["algorithm.token=a b", "--password", "c", "seed=1"])
    ['algorithm.token=***', '--password', '***', 'seed=1']
    """
    shown = []
    for before, word in zip(["", *words], words, strict=False):
        name, equals, value = word.partition("=")
        if _is_secret_flag(before) and not word.startswith("-"):
            shown.append(_remember(word))
        elif equals and ":" not in name and is_secret_key(name):
            shown.append(f"{name}={_remember(value)}")
        else:
            shown.append(_hide_in_value(word))
    return list(map(Masker().text, shown))


def masked_config(config: dict[str, Any]) -> dict[str, Any]:
    """A config without its secrets, which are remembered.

    A value that is masked ends in a fingerprint, so that two which differ stay apart.

    >>> masked_config({"algorithm.api_key": "abc", "algorithm.max_tokens": 5})
    {'algorithm.api_key': '***#bfebc80b', 'algorithm.max_tokens': 5}
    """
    return Masker().config(config)


def remember_secrets(config: dict[str, Any]) -> None:
    """From now on, this process masks the secrets of this config in any text."""

    def remember(value: Any, is_secret: bool) -> str:
        return _remember(str(value)) if is_secret else _hide_in_value(str(value))

    _map_config(config, remember)


def environment_secrets() -> list[str]:
    values = (os.environ.get(name, "") for name in os.environ if is_secret_name(name))
    return [value for value in values if not (_is_commonplace(value) or _is_no_secret(value))]


def known_secrets() -> dict[str, Any]:
    """All that this process knows, as a config for another to remember."""
    return {"secrets": [*_remembered, *environment_secrets()]}


class Masker:
    """Masks the secrets that are known when it is made. Reuse one to mask many texts quickly."""

    def __init__(self) -> None:
        self._of_environment = environment_secrets()
        self._known = _pattern(frozenset(_remembered).union(self._of_environment))

    @property
    def knows_secrets(self) -> bool:
        return self._known is not None

    def finds(self, text: str) -> bool:
        return bool(self._known and self._known.search(text))

    def text(self, text: str) -> str:
        if self._known:
            text = self._known.sub(MASK, text)
        return _hide(text, _ADDRESS_IN_TEXT, _mask)

    def config(self, config: dict[str, Any]) -> dict[str, Any]:
        """As `masked_config`."""
        return _map_config(config, self._value)

    def _value(self, value: Any, is_secret: bool) -> Any:
        text = str(value)
        if is_secret or text in self._of_environment:
            shown = _remember(text)
        else:
            shown = self.text(_hide_in_value(text)) if isinstance(value, str) else text
        return value if shown == text else f"{shown}#{fingerprint(text)}"

    def data(self, value: Any) -> Any:
        """A run's own values without the known secrets. Here a name makes nothing a secret."""
        if self._known is None:
            return value
        if isinstance(value, str):
            return self._known.sub(lambda match: f"{MASK}#{fingerprint(match[0])}", value)
        if isinstance(value, dict):
            return {self.data(key): self.data(item) for key, item in value.items()}
        return list(map(self.data, value)) if isinstance(value, list) else value


@cache
def fingerprint(secret: str) -> str:
    """A short hash that tells secrets apart. It is slow on purpose, to resist guessing."""
    content = secret.encode(errors="backslashreplace")
    return hashlib.scrypt(content, salt=b"fairsel", n=2**14, r=8, p=1, dklen=4).hex()


@lru_cache(maxsize=10_000)
def is_secret_key(key: str) -> bool:
    """Whether a config key, a parameter or an option has a secret's name.

    >>> [is_secret_key(key) for key in ("algorithm.apiKey", "hf_token", "max_tokens", "eos_token")]
    [True, True, False, False]
    """
    name = _in_snake_case(key.rpartition(".")[2])
    return bool(_KEY_NAME.search(name) and not _NO_SECRET.search(name))


@cache
def is_secret_name(variable: str) -> bool:
    """Whether an environment variable has a secret's name. More do than keys: `OPENAI_KEY` does."""
    name = _in_snake_case(variable)
    return bool(_VARIABLE_NAME.search(name) and not _NO_SECRET.search(name))


def holds_secret(variable: str, value: str) -> bool:
    """Where the name leaves it open, the length tells: `SORT_KEY=age` is a setting."""
    is_sure = len(value) >= _SHORTEST_KEY or _SURE_VARIABLE_NAME.search(_in_snake_case(variable))
    return bool(is_sure) and is_secret_name(variable)


def _map_config(value: Any, change: Callable[[Any, bool], Any], is_secret: bool = False) -> Any:
    """`change` gets each plain value, and whether a secret's name stands above or before it."""
    if isinstance(value, dict):
        return {
            key: _map_config(item, change, is_secret or is_secret_key(str(key)))
            for key, item in value.items()
        }
    if isinstance(value, list):
        pairs = zip(["", *value], value, strict=False)
        return [_map_config(x, change, is_secret or _is_secret_flag(flag)) for flag, x in pairs]
    return change(value, is_secret)


def _is_secret_flag(word: Any) -> bool:
    return isinstance(word, str) and bool(re.fullmatch(r"--[\w-]+", word)) and is_secret_key(word)


def _in_snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[^A-Za-z0-9]+", "_", name).strip("_").lower()


def _is_commonplace(value: str) -> bool:
    """Whether other keys may have this value by chance, as they may "1"."""
    return len(value) < 4 or bool(re.fullmatch(r"[\d.]{,7}", value))


def _is_no_secret(value: str) -> bool:
    """Whether the value is a placeholder, or the path of a file that holds the secret."""
    if not value or _NO_VALUE.fullmatch(value):
        return True
    try:  # `access` comes first, since a run's inputs name each path that `isfile` looks at
        return os.access(value, os.F_OK) and os.path.isfile(value)
    except ValueError:  # no path has such characters
        return False


def _mask(secret: str) -> str:
    """Replace a secret with the mask, and keep any quotes around it."""
    bare = secret.strip("'\"")
    return secret if _is_no_secret(bare) else secret.replace(bare, MASK)


def _remember(secret: str) -> str:
    if (shown := _mask(secret)) != secret:
        _remembered.add(secret.strip("'\""))
    return shown


@lru_cache(maxsize=8)
def _pattern(secrets: Iterable[str]) -> re.Pattern[str] | None:
    """It finds each secret, also as Python, JSON, an address or a one-line message writes it."""
    forms: set[str] = set()
    for secret in secrets:
        forms |= {secret, repr(secret)[1:-1], json.dumps(secret)[1:-1], " ".join(secret.split())}
        forms |= {unquote(secret), quote(secret, safe="", errors="replace")}
    patterns = [
        rf"(?<![^\W_])(?<!\d\.){form}(?![^\W_])"  # a plain word or number, only on its own
        if len(form) < 16 and (form.isalpha() or form.isdigit())
        else re.escape(form)
        for form in sorted(forms, key=len, reverse=True)
        if len(form) >= _SHORTEST
    ]
    return re.compile("|".join(patterns)) if patterns else None


def _hide_in_value(text: str) -> str:
    return _hide(text, _ADDRESS_IN_VALUE, _remember)


def _hide(text: str, addresses: re.Pattern[str], mask: Callable[[str], str]) -> str:
    """Masks what is a secret by its place: in an address, or after a secret's name."""
    if "://" in text:
        text = addresses.sub(lambda match: _hide_in_address(match[1], match[2], mask), text)
    pieces, done = [], 0
    for name in _NAME_IN_TEXT.finditer(text):
        is_named = name.start() >= done and is_secret_key(name[1] or name[2])
        if is_named and (value := _VALUE_IN_TEXT.match(text, name.end())):
            if value[0].startswith(MASK):  # as in the address token:***@host
                continue
            pieces += [text[done : value.start()], mask(value[0])]
            done = value.end()
    return "".join(pieces) + text[done:]


def _hide_in_address(scheme: str, rest: str, mask: Callable[[str], str]) -> str:
    is_web = scheme.startswith(("http", "ws"))

    def option(match: re.Match[str]) -> str:
        name, value = match[1], match[2]
        is_secret = _URL_OPTION.search(name) or is_secret_key(name)
        if is_secret or not (is_web or name in _HARMLESS_OPTIONS):
            ending = re.search(r"""["')\]},.]*$""", value)
            cut = ending.start() if ending and ending.start() else len(value)
            return f"{name}={mask(value[:cut])}{value[cut:]}"
        return match[0]

    rest = re.sub(r"(?<=[?&])([\w.-]+)=([^&]+)", option, rest)
    credentials, at, place = rest.rpartition("@")
    is_path = is_web and re.match(r"[^:/]*(:\d+)?/", credentials)  # as in https://host/@name
    if not at or is_path:
        return scheme + rest
    user, colon, password = credentials.partition(":")
    if colon:
        return f"{scheme}{user}:{mask(password)}@{place}"
    return f"{scheme}{mask(user) if is_web else user}@{place}"  # a server takes a token there

"""A store's address, in a form that is safe to print and to store."""

import re

from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError

from fairsel.core import masked_words

_SERVERS = ("http", "https")


def shown_address(address: str) -> str:
    """It has no secrets. Of an address that cannot be parsed, only the scheme is shown."""
    if is_ambiguous(address):
        return f"{address.partition('://')[0]}://***"
    return masked_words([address])[0]


def is_ambiguous(address: str) -> bool:
    """Whether a part of the password could be read as the host, the port or the database."""
    if "://" not in address or address.startswith(("sqlite", "file")):
        return False
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        return True
    credentials = f"{url.username or ''}:{url.password or ''}"
    options_read_as_credentials = "@" in address and re.search(r"\?\w+\\?=", credentials)
    if url.drivername in _SERVERS and re.search("[/?#]", credentials):  # each ends a host's name
        return True
    return "@" in f"{url.host}{url.database}" or bool(options_read_as_credentials)

"""A store's address, in a form that is safe to print and to store, and can still be used."""

import re

from fairsel.core._secrets import HARMLESS_OPTIONS

_SERVERS = ("http", "https")


def shown_address(address: str) -> str:
    """One address without its secrets. Of one that cannot be parsed, only the scheme is shown."""
    scheme, separator, rest = address.partition("://")
    if not separator or scheme.partition("+")[0] in ("sqlite", "file"):
        return address
    if "@" not in rest and "?" not in rest and not re.match(r"[^/]*:\d*[^\d/]", rest):
        return address  # it has no place for a secret, so SQLAlchemy need not be imported
    if is_ambiguous(address):
        return f"{scheme}://***"

    from sqlalchemy import URL, make_url

    url = make_url(address)
    is_server = scheme in _SERVERS  # whose user name can be a token
    shown = URL.create(
        url.drivername,
        username=None if is_server else url.username,
        password=None if is_server else url.password,
        host=url.host,
        port=url.port,
        database=url.database,
        query={name: value for name, value in url.query.items() if name in HARMLESS_OPTIONS},
    )
    return shown.render_as_string(hide_password=True)


def is_ambiguous(address: str) -> bool:
    """Whether a part of the password could be read as the host, the port or the database."""
    from sqlalchemy import make_url
    from sqlalchemy.exc import ArgumentError

    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        return True
    credentials = f"{url.username or ''}:{url.password or ''}"
    options_read_as_credentials = "@" in address and re.search(r"\?\w+\\?=", credentials)
    if url.drivername in _SERVERS and re.search("[/?#]", credentials):  # each ends a host's name
        return True
    return "@" in f"{url.host}{url.database}" or bool(options_read_as_credentials)

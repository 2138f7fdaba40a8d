"""A dataset's key as the command takes it, for advice that can be pasted."""

import json
import re


def override(key: str, value: str) -> str:
    """Before any quoting for the shell.

    >>> override("within", "Job family"), override("within", "Grade (new)")
    ('dataset.within=Job family', 'dataset.within="Grade (new)"')
    """
    is_plain = re.fullmatch(r"[A-Za-z]\w*( \w+)*", value, re.ASCII)
    if not is_plain or value.lower() in ("null", "true", "false", "nan", "inf"):
        value = json.dumps(value, ensure_ascii=False).replace("${", r"\${")
    return f"dataset.{key}={value}"

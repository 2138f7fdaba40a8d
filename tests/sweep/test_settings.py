"""A setting is what was typed."""

from pathlib import Path

import pytest

from fairsel import InputError
from fairsel.sweep.configure._config import Composer
from fairsel.sweep.configure._python import python_axes
from fairsel.sweep.configure._request import read_request

COMPOSER = Composer()


def test_depends_is_one_path_or_a_list(own_folder):
    def depends(*words, **keys):
        more = python_axes(keys, {})
        return read_request(["algorithm=sa", *words], COMPOSER, False, more=more).options.depends

    both = file, folder = own_folder / "a.txt", own_folder / "b"
    file.touch()
    folder.mkdir()
    assert depends() == depends(depends=[]) == depends("depends=null") == ()
    assert depends("depends=b") == depends(depends=Path("b")) == (folder,)
    assert depends("depends=[a.txt,b]") == depends("depends=a.txt,b") == both
    assert depends(depends=["a.txt", folder]) == depends(depends=("a.txt", "b", "b")) == both
    with pytest.raises(InputError, match="no file or folder: c"):
        depends("depends=[b,c]")

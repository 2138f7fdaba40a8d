"""What the live selections of both families share."""

import json
from datetime import datetime
from pathlib import Path

import pandas as pd
import pytest

from fairsel import InputError, prophet, secretary


def saved_by(release):
    return json.loads(Path(__file__).with_name("saved").joinpath(f"{release}.json").read_text())


@pytest.mark.parametrize("saved", saved_by("1.0") + saved_by("1.1"))
@pytest.mark.parametrize("saved_again", [False, True])
def test_a_selection_saved_by_an_earlier_release_goes_on_as_it_began(saved, saved_again):
    family = {"secretary": secretary, "prophet": prophet}[json.loads(saved["text"])["family"]]
    live = family.Live.loads(saved["text"])
    if saved_again:
        assert json.loads(live.dumps())["format_version"] == 3
        live = family.Live.loads(live.dumps())
    offers = [
        offer | {"time": datetime.fromisoformat(offer["time"])} if "time" in offer else offer
        for offer in saved["offers"]
    ]
    assert [live.offer(**offer) for offer in offers] == saved["answers"]
    assert live.taken == saved["taken"]


@pytest.mark.parametrize(
    "call",
    [
        lambda bad: secretary.Live(secretary.SA(), ["a"], n=3).offer(bad, "a"),
        lambda bad: secretary.Live(secretary.SA(), ["a"], n=3).offer(1, bad),
        lambda bad: secretary.Live(secretary.SA(), ["a"], deadline=bad),
        lambda bad: prophet.Live(prophet.SC(), [1, 2], n=3).offer(bad),
        lambda bad: prophet.Live(prophet.SC(), [1, 2], n=3).offer(1, bad),
        lambda bad: prophet.Live(bad, [1, 2], n=3),
        prophet.Distribution,
    ],
)
def test_a_series_in_the_wrong_place_gets_a_message_of_one_line(call):
    with pytest.raises(InputError) as caught:
        call(pd.Series(["x", "y"]))
    assert "\n" not in str(caught.value)

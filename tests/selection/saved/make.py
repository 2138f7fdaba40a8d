"""Writes what a release saves of live selections, and how it goes on from there.

Run it with that release on the path: `python make.py RELEASE.json`.
"""

import inspect
import json
import sys
from datetime import UTC, datetime

from fairsel import prophet, secretary

OFFERS = [(4, "a"), (1, "b"), (2, "a"), (3, "b"), (3, "b"), (9, "a"), (7, "b"), (8, "a")]
SIZES = {"a": 4, "b": 4}
VALUES = {"a": {"name": "uniform", "scale": 10}, "b": [1, 3, 3, 7]}


def selections():
    """Each selection, with the arguments of its offers."""
    plain = [{"value": value, "group": group} for value, group in OFFERS]
    days = [datetime(2030, 3, 3 * day + 2, tzinfo=UTC) for day in range(len(plain))]
    window = {"start": datetime(2030, 3, 1, tzinfo=UTC), "deadline": days[-1]}
    dated = [offer | {"time": day} for offer, day in zip(plain, days, strict=True)]
    yield secretary.Live(secretary.Fair(), ["a", "b"], n=8, seed=1), plain
    yield secretary.Live(secretary.SCSA(), ["a", "b"], seed=1, **window), dated
    yield prophet.Live(prophet.FairProphet(), VALUES, sizes=SIZES, seed=1), plain
    # Lists were whole distributions. By sequential ranks, the last would decide otherwise.
    few = {"a": [5, 9, 9, 9], "b": [4, 6]}
    yield prophet.Live(prophet.FairProphet(), few, sizes=SIZES, seed=2), plain
    yield prophet.Live(prophet.FairIID(), [8, 5, 6], sizes=SIZES, seed=2), plain
    alone = [{"value": 10 - value} for value, _ in OFFERS]
    yield prophet.Live(prophet.FairIID(), [0, 5], n=8, lower_is_better=True, seed=2), alone
    if "seats" not in inspect.signature(secretary.Live).parameters:
        return
    seats = {"seats": 3, "floors": {"b": 2}, "seed": 1}
    for rule in (secretary.Quota(), secretary.Diverse(wait=0.2), secretary.Virtual()):
        yield secretary.Live(rule, SIZES, n=8, **seats), plain
    named = [offer | {"candidate": i} for i, offer in enumerate(plain)]
    guesses = [5, 1, 2, 4, 2, 8, 9, 6]
    yield secretary.Live(secretary.Pegging(), SIZES, n=8, predictions=guesses, seed=1), named
    known = {"sizes": SIZES, "order": [group for _, group in OFFERS]}
    yield prophet.Live(prophet.DPSeats(), VALUES, **known, **seats), plain
    yield prophet.Live(prophet.FairSeats(), VALUES, **known, seats=3, seed=1), plain


def saved(live, offers):
    for offer in offers[:4]:
        live.offer(**offer)
    text = live.dumps()
    answers = [bool(live.offer(**offer)) for offer in offers[4:]]
    return {"text": text, "offers": offers[4:], "answers": answers, "taken": live.taken}


if __name__ == "__main__":
    lines = [json.dumps(saved(*each), default=datetime.isoformat) for each in selections()]
    with open(sys.argv[1], "w") as file:
        file.write("[\n" + ",\n".join(lines) + "\n]\n")

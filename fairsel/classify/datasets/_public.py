"""The public classification datasets, and a generated one."""

from typing import Any

import numpy as np
import pandas as pd
from scipy.special import expit

from fairsel.classify._data import Dataset
from fairsel.classify.datasets._grouping import grouped
from fairsel.core import MAX_GROUPS, named_sizes, number, stream, whole
from fairsel.tables import UCI, Files, Remote, bank_table, expect_rows

ADULT = {
    Remote(
        f"{UCI}/adult/adult.data",
        "5b00264637dbfec36bdeaab5676b0b309ff9eb788d63554ca0a249491c86603d",
    ): 32_561,
    Remote(
        f"{UCI}/adult/adult.test",
        "a2a9044bc167a35b2361efbabec64e89d69ce82d9790d2980119aac5fd7e9c05",
    ): 16_281,
}
GERMAN = Remote(
    f"{UCI}/statlog/german/german.data",
    "b21f3d81db8071257d5ff1deaeba1fd4303b62712e6fcc9715c7a86202cb5871",
)
COMPAS = Remote(
    "https://raw.githubusercontent.com/propublica/compas-analysis/"
    "bafff5da3f2e45eca6c2d5055faad269defd135a/compas-scores-two-years.csv",
    "c451db85908b2f7fef1d83203bedf6b71ecda0d5af468d82ae62178f91d0cc7d",
)

# fmt: off
_ADULT_COLUMNS = [
    "age", "workclass", "fnlwgt", "education", "education_num", "marital_status", "occupation",
    "relationship", "race", "sex", "capital_gain", "capital_loss", "hours_per_week",
    "native_country", "income",
]
_GERMAN_COLUMNS = [
    "checking", "duration", "history", "purpose", "amount", "savings", "employment",
    "instalment_rate", "personal_status", "guarantors", "residence", "property", "age",
    "other_plans", "housing", "credits", "job", "dependants", "telephone", "foreign", "risk",
]
COMPAS_FEATURES = [
    "sex", "age", "age_cat", "race", "juv_fel_count", "juv_misd_count", "juv_other_count",
    "priors_count", "c_charge_degree",
]
_COMPAS_OTHERS = [
    "decile_score", "days_b_screening_arrest", "is_recid", "score_text", "two_year_recid",
]
# fmt: on
COMPAS_LABELS = ("not charged again", "charged again")


def adult(
    files: Files,
    *,
    group: str = "sex",
    groups: Any = None,
    edges: Any = None,
    deprived: Any = None,
    features: Any = None,
    drop: Any = None,
) -> Dataset:
    """The complete rows of both files, without the survey weight and the second education."""
    parts = []
    for remote, rows in ADULT.items():
        with files.public(remote) as path:
            part = pd.read_csv(
                path, names=_ADULT_COLUMNS, skipinitialspace=True, comment="|", na_values="?"
            )
            part["income"] = part["income"].str.rstrip(".").map({"<=50K": 0, ">50K": 1})
            expect_rows(part["income"].count(), rows)
            parts.append(part.dropna().drop(columns=["fnlwgt", "education"]))
    table = pd.concat(parts, ignore_index=True)
    total = sum(ADULT.values())
    files.notes += [
        f"Left out {total - len(table):,} of Adult's {total:,} rows, which have a missing value.",
        "Left out 2 features of Adult: fnlwgt (a survey weight), education (education_num has it).",
    ]
    y = table.pop("income").to_numpy(int)
    data = Dataset(table, y, group, 1, deprived, ("at most $50K", "over $50K"))
    return grouped(data, "Adult", files.notes, groups, edges, features, drop)


def german(
    files: Files,
    *,
    group: str = "age",
    groups: Any = None,
    edges: Any = 25,
    deprived: Any = None,
    features: Any = None,
    drop: Any = None,
) -> Dataset:
    with files.public(GERMAN) as path:
        table = pd.read_csv(path, sep=" ", names=_GERMAN_COLUMNS).dropna()
        expect_rows(table["risk"].isin([1, 2]).sum(), 1_000)
    y = (table.pop("risk") == 1).to_numpy(int)
    data = Dataset(table, y, group, 1, deprived, ("bad credit", "good credit"))
    return grouped(data, "German Credit", files.notes, groups, edges, features, drop)


def bank_subscription(
    files: Files,
    *,
    group: str = "age",
    groups: Any = None,
    edges: Any = (24, 59),
    deprived: Any = None,
    features: Any = None,
    drop: Any = None,
) -> Dataset:
    table = bank_table(files).drop(columns="duration")
    files.notes.append(
        "Left out 1 feature of Bank Marketing: duration (known only after the call, it gives the "
        "label away)."
    )
    table.columns = table.columns.str.replace(".", "_")
    y = (table.pop("y") == "yes").to_numpy(int)
    data = Dataset(table, y, group, 1, deprived, ("declined", "subscribed"))
    return grouped(data, "Bank Marketing", files.notes, groups, edges, features, drop)


def compas(
    files: Files,
    *,
    group: str = "race",
    groups: Any = ("African-American", "Caucasian"),
    edges: Any = None,
    deprived: Any = None,
    features: Any = ("age_cat", "sex", "race", "priors_count", "c_charge_degree"),
    drop: Any = None,
) -> Dataset:
    """The rows that pass ProPublica's filter."""
    table = compas_table(files)
    days = table["days_b_screening_arrest"]
    filters = {
        "no arrest within 30 days of the screening": days.between(-30, 30),
        "no case on record": table["is_recid"] != -1,
        "an ordinary traffic offence": table["c_charge_degree"] != "O",
        "no score": table["score_text"].notna(),
    }
    kept = pd.Series(True, table.index)
    for reason, passes in filters.items():
        if lost := int((kept & ~passes).sum()):
            files.notes.append(
                f"Left out {lost:,} of COMPAS's {len(table):,} rows with {reason}, "
                "as ProPublica did."
            )
        kept &= passes
    table = table[kept]
    y = table["two_year_recid"].to_numpy(int)
    data = Dataset(table[COMPAS_FEATURES], y, group, 0, deprived, COMPAS_LABELS)
    return grouped(data, "COMPAS", files.notes, groups, edges, features, drop)


def compas_table(files: Files) -> pd.DataFrame:
    """The columns in use, which leave out people's names."""
    with files.public(COMPAS) as path:
        table = pd.read_csv(path, usecols=[*COMPAS_FEATURES, *_COMPAS_OTHERS])
        expect_rows(table["two_year_recid"].isin([0, 1]).sum(), 7_214)
    return table


def synthetic_classify(
    files: Files, *, sizes: Any = (3_000, 1_000), bias: float = 1.0, proxy: float = 1.0
) -> Dataset:
    """Skill is alike in all groups. Later groups lose up to `bias` log-odds of the good label.

    `district` says nothing about skill, but shifts with the group by up to `proxy` deviations.
    """
    named = named_sizes(list(sizes) if isinstance(sizes, tuple) else sizes, "dataset.sizes")
    whole("The number of groups", len(named), 2, MAX_GROUPS)
    n = whole("The number of rows", sum(named.values()), 2, 5_000_000)
    bias = number("dataset.bias", bias, 0, 10)
    proxy = number("dataset.proxy", proxy, 0, 10)
    rng = stream("synthetic_classify")
    codes = np.repeat(np.arange(len(named)), list(named.values()))
    burden = codes / (len(named) - 1)
    skill, experience, district = rng.standard_normal((3, n))
    y = rng.random(n) < expit(0.5 + 1.5 * skill + 0.75 * experience - bias * burden)
    X = pd.DataFrame(
        {
            "skill": skill,
            "experience": experience,
            "district": district - proxy * burden,
            "group": np.array(list(named))[codes],
        }
    )
    return Dataset(X, y.astype(int), "group", 1, list(named)[-1], ("rejected", "hired"))

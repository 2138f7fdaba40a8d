"""Results that no sweep made: their tables and their page."""

import re

import numpy as np
import pandas as pd
import pytest

from fairsel import InputError
from fairsel.report import (
    Runs,
    compare,
    read_results,
    split_variance,
    summarize,
    verdicts,
    write_report,
)
from fairsel.report._contents import sections
from fairsel.report._results import as_table


@pytest.fixture(scope="module")
def wide():
    rng = np.random.default_rng(0)
    table = pd.DataFrame({"algorithm": ["new"] * 20 + ["<old>"] * 20, "seed": [*range(20)] * 2})
    table["error"] = rng.normal(np.repeat([0.2, 0.3], 20), 0.02)
    table["pick_rate"] = rng.uniform(0.4, 0.6, 40)
    table["error/north"] = rng.normal(0.3, 0.05, 40)
    return table


def findings(table):
    return [str(x) for s in sections(Runs(as_table(table))) for x in s.findings]


def test_every_form_gives_the_same(wide, tmp_path):
    long = wide.melt(["algorithm", "seed"], var_name="metric")
    wide.to_csv(tmp_path / "wide.csv")
    long.rename(columns=str.title).to_csv(tmp_path / "long.csv", sep=";", decimal=",", index=False)
    forms = [long, tmp_path / "wide.csv", str(tmp_path / "long.csv"), read_results(wide)]
    forms += [wide.set_index(["algorithm", "seed"]), wide.rename(columns={"seed": "Seed "})]
    expected = summarize(wide)
    assert expected.group.tolist() == ["", "", "north"] * 2
    assert expected["mean"][0] == pytest.approx(wide.error[:20].mean())
    for form in forms:
        pd.testing.assert_frame_equal(summarize(form), expected)
    assert set(verdicts(forms[1]).verdict) == set(split_variance(forms[1]).verdict) == {"unknown"}


def test_a_familiar_name_brings_no_range():
    table = pd.DataFrame({"algorithm": list("aaabbb"), "seed": [0, 1, 2] * 2})
    table["accuracy"] = table["pick_rate"] = [1, 0.99, 0.8, 0.5, 0.7, 0.6]
    of_a_function = read_results(table).assign(engine="call")
    for form in (table, of_a_function, read_results(table).assign(se=0.01)):
        assert (summarize(form).high[:2] > 1).all()
        found = compare(form, "a", "b")
        assert found.better.tolist() == ["higher", ""]
        assert found.corrected_low.isna().all()


def test_settings_come_from_keys_or_from_text(wide):
    new, old = wide[:20], wide[20:]
    for column, labels in {"algorithm.lr": "algorithm.lr=", "setting": ""}.items():
        table = pd.concat([new.assign(**{column: "1"}), new.assign(**{column: "2"}), old])
        assert set(compare(table, "new", "<old>").first_setting) == {f"{labels}1", f"{labels}2"}


def test_text_is_left_out_and_mistakes_are_named(wide, tmp_path):
    with pytest.warns(UserWarning, match="hold no numbers: notes"):
        assert len(summarize(wide.assign(notes="fine"))) == 6
    broken = wide.assign(error=[*wide.error[1:], "crashed"])
    broken.to_csv(tmp_path / "broken.csv")
    for table, message in [
        (broken, "crashed"),
        (tmp_path / "broken.csv", "crashed"),
        (wide[["algorithm", "seed"]], "a column of numbers for each metric"),
        (wide.assign(algorithm=None), "a row with no algorithm"),
        (wide.assign(seed=0), "two values of error for new with seed 0"),
    ]:
        with pytest.raises(InputError, match=message):
            summarize(table)
    with pytest.raises(InputError, match="not both"):
        write_report(tmp_path, wide, store="mlflow.db")


def test_the_page_answers_and_shows_nothing_that_does_not_apply(wide, tmp_path):
    page = write_report(tmp_path, wide).read_text(encoding="utf-8")
    text = re.sub(r"<style>.*?</style>|<[^>]*>", " ", page, flags=re.S)
    assert "For error, new is better than" in text
    assert "cannot be told apart, so it could be the seed" in text
    assert "<old>" not in page
    assert not re.search(
        r"(?i)instance|trial|fairness|selection|engine|dataset|exact|\bnan\b", text
    )


def test_repeated_data_seeds_split_the_spread(wide):
    table = wide.assign(data_seed=wide.seed // 4, error=wide.error + wide.seed // 4)
    assert re.search(r"The data matter: .* >99% of the variance in error", findings(table)[-1])
    same_on_all_data = table.assign(error=table.seed % 4, pick_rate=0.5)
    assert findings(same_on_all_data)[-1].startswith("No effect of data_seed")


def test_thin_results_still_get_an_answer(wide):
    assert "One seed cannot say" in " ".join(map(str, Runs(as_table(wide[wide.seed == 0])).answers))
    assert "One seed alone gives anything from" in findings(wide[:20])[0]
    assert findings(wide[["algorithm", "seed", "error/north"]])[0].startswith("For error/north")
    constant = wide[["algorithm", "seed"]].assign(size=[1] * 20 + [2] * 20)
    assert findings(constant)[0].startswith("For size, <old> is higher than new, and it is not")
    assert findings(constant.assign(size=np.nan))[-1] == "No run gave a value for the main metrics."


def test_runs_of_one_trial_with_undeclared_metrics_get_the_same_page(wide):
    runs = read_results(wide).assign(family="other", dataset="none", engine="call")
    found = sections(Runs(as_table(runs)))
    assert [str(x) for section in found for x in section.findings] == findings(wide)

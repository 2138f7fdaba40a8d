"""Every example in the manual runs, and the tutorials give what they say. See manual.py for how."""

import re
import runpy

import pytest

from fairsel import prophet, secretary
from fairsel.results import read_csv
from tests.manual import PAGES, ROOT, blocks, follow, unwrapped

WITH_OWN_TEST = ("README.md", "seeds.md", "seats.md", "audits.md")
WITH_OWN_TEST += ("your-data.md", "your-experiment.md", "your-rule.md")


@pytest.fixture(scope="module")
def shared_store(tmp_path_factory):
    """So that a fit which two pages ask for is computed once."""
    return f"sqlite:///{tmp_path_factory.mktemp('store')}/mlflow.db"


@pytest.mark.slow
@pytest.mark.parametrize("page", [p for p in PAGES if p not in WITH_OWN_TEST and blocks(p)])
def test_the_examples_run(page, cli, shared_store):
    cli.env["MLFLOW_TRACKING_URI"] = shared_store
    follow(page, cli)


@pytest.mark.slow
def test_the_ways_in(cli):
    script, again, claim, function, classifiers, seats, audit = follow("README.md", cli)
    assert "is better than" in again.said and claim.stdout.startswith("Holds")
    assert "reweighing" in classifiers.said
    assert "estimate points=1000" in function.said
    assert "train (lr=0.1) is better than train (lr=0.5)" in script.said
    assert (
        "The cost of deciding online" in seats.said and "at least 23 seats for women" in seats.said
    )
    assert "0.50 times the rate of Male" in audit.said and "could be chance" in audit.report


@pytest.mark.slow
def test_seeds(cli):
    study, *_ = follow("seeds.md", cli)
    table = read_csv(study.out / "results.csv")
    rates = table.query("algorithm == 'sa' and metric == 'pick_rate' and group == 'g4'").value
    assert (f"{rates.min():.0%}", f"{rates.max():.0%}") == ("12%", "64%")
    assert f"{rates.std():.3f}" == "0.110"


@pytest.mark.slow
def test_many_seats(cli):
    one_run, sweep = follow("seats.md", cli)
    assert "at least 9 seats for female" in one_run.said
    assert "averages over 10 seeds" in sweep.said
    assert "at least 5 seats for female" in sweep.report


@pytest.mark.slow
def test_audits(cli):
    decisions, counts, within, funnel, top, labelled, weighted = follow("audits.md", cli)
    (shown,) = (block.text for block in blocks("audits.md") if block.language == "text")
    assert unwrapped(shown) in decisions.report
    assert "Auditor: Example Audits" in decisions.report and "dataset.within=Team" in counts.said
    assert "at 1.00 times" in within.said and "Female passed Interview at 0.40" in funnel.said
    assert "above_median" in top.report and "calibration" in labelled.report
    assert "weighted" in weighted.report


@pytest.mark.slow
def test_your_data(cli):
    first, _, last = follow("your-data.md", cli)
    assert "nonbinary" in first.report
    assert "fair_prophet" in last.stdout


@pytest.mark.slow
def test_your_rule_runs_on_ray_and_an_edit_outdates_only_its_runs(cli):
    def pick_rates(out):
        table = read_csv(out / "results.csv")
        assert set(table.algorithm) == {"fair", "sa", "scsa", "Patient"}
        own = table.query("algorithm == 'Patient' and metric == 'pick_rate' and group == ''")
        assert len(own) == 4 and set(own.engine) == {"records"}
        return own

    sweep, prophet_sweep = follow("your-rule.md", cli)
    # Nobody is picked just when the best of each of the four groups comes before the wait is over.
    own = pick_rates(sweep.out)
    assert (abs(own.value - (1 - own["algorithm.wait"] ** 4)) < 4 * own.se).all()
    assert "Patient" in sweep.report

    source = cli.folder / "my_rules.py"
    source.write_text(source.read_text().replace("> self.wait", "> 1 - self.wait"))
    edited = cli.here(*sweep.words, "report=false", "out=edited")
    assert "6 in the store, 4 to compute" in edited.stderr
    own = pick_rates(cli.folder / "edited")
    assert (abs(own.value - (1 - (1 - own["algorithm.wait"]) ** 4)) < 4 * own.se).all()

    table = read_csv(prophet_sweep.out / "results.csv")
    own = table.query("algorithm == 'TopShare' and metric == 'pick_rate'")
    assert len(own) == 2
    assert (abs(own.value - (1 - (1 - own["algorithm.share"]) ** 50)) < 4 * own.se).all()


@pytest.mark.slow
def test_your_experiment(cli):
    first, tuned, repeated, until = follow("your-experiment.md", cli)
    assert "tree depth=4" in first.stdout and "malignant" in first.report
    assert "the baseline, neighbours" in " ".join(tuned.stdout.split())
    assert "32 seeds" in repeated.stdout
    assert "is higher with tree" in " ".join(until.stdout.split())


@pytest.mark.slow
def test_the_example_rules_keep_the_contract():
    rules = runpy.run_path(str(ROOT / "examples/my_rules.py"))
    for family, name in (secretary, "Patient"), (secretary, "Counting"), (prophet, "TopShare"):
        assert family.check_rule(rules[name]()) is None


@pytest.mark.slow
def test_the_example_notebook(cli):
    nbclient, nbformat = pytest.importorskip("nbclient"), pytest.importorskip("nbformat")
    notebook = nbformat.read(ROOT / "examples/study.ipynb", as_version=4)
    client = nbclient.NotebookClient(notebook, resources={"metadata": {"path": cli.folder}})
    client.execute(env=cli.env | {"PYTHONPATH": str(ROOT)})
    *progress, summary = notebook.cells[-1].outputs
    assert "forest (trees=10) against tree" in summary.data["text/html"]
    assert all(re.fullmatch(r"(Computing|[\W\d])*", output.text) for output in progress)
    nbformat.write(notebook, cli.folder / "executed.ipynb")

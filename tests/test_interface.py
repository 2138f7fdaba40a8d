"""interface.txt lists every public name. A line may grow, but nothing in it may change or go."""

import inspect
from importlib import import_module
from pathlib import Path

import pandas as pd
import yaml

from fairsel import classify, prophet, report, secretary
from fairsel.api._done import Done
from fairsel.report import Report, Runs
from fairsel.results import table_of_runs

ROOT = Path(__file__).parents[1]
PACKAGES = ["fairsel", *(f"fairsel.{x}" for x in ("secretary", "prophet", "classify", "report"))]
SMALL = ("dataset=synthetic_classify", "dataset.sizes=[150,150]")
PROBES = ("dataset.graph={district:[group]}", "dataset.intervene={skill:0}", "dataset.probes=true")
LOANS = (f"dataset.path='{ROOT / 'examples/loans.csv'}'", "dataset.group=sex")
SWEEPS = [
    ("algorithm=fair,sa", "trials=100"),
    ("algorithm=quota", "dataset.seats=2", "dataset.floors.g1=1", "trials=100"),
    ("dataset=synthetic_prophet", "dataset.seats=2", "dataset.floors=1", "trials=100"),
    ("dataset=scored", "algorithm=fair", "trials=100"),
    ("dataset=synthetic_prophet", "algorithm=sc", "trials=100"),
    (*SMALL, "algorithm=mistreatment,reject_option,consistent,private"),
    (*SMALL, "algorithm=blind", *PROBES),
    ("dataset=table_audit", *LOANS, "dataset.label=repaid", "dataset.score=score"),
]
# Users are handed these and build none. Only the members that the manual shows are promised.
HANDED = {
    "Files": "own",
    "Runs": "cases",
    "Case": "details groups name summary title values",
}
BY_KEYWORD = ("Family", "Terms", "MetricInfo", "Finding")  # so their fields are enough
# These serve the built-in families. The manual leaves them out, and they may change.
NOT_PROMISED = {
    "Family": "only_with optional_keys same_decisions search test_size",
    "MetricInfo": "distance_in gap_in marks_compared ratio_in",
    "Outcome": "curves",
    "Table": "without_empty_columns",
    "Terms": "cause describe_data describe_group explained file_keys group_results",
}


def call(name, function):
    signature = inspect.signature(function)
    kept = [p.replace(annotation=p.empty) for p in signature.parameters.values()]
    hidden = ("self", "cls", *NOT_PROMISED.get(name.rpartition(".")[2], "").split())
    return f"{name}{inspect.Signature([p for p in kept if p.name not in hidden])}"


def members(name, found):
    """Of a class, what fairsel itself defines. Users are handed a `Problem`, and build none."""
    if inspect.isfunction(found):
        yield call(name, found)
        return
    built = inspect.isfunction(found.__init__) and found.__name__ not in (
        "Problem",
        *HANDED,
        *BY_KEYWORD,
    )
    yield call(name, found.__init__) if built and not issubclass(found, Exception) else name
    ours = [vars(c) for c in found.__mro__ if c.__module__.startswith("fairsel")]
    names = {x for scope in ours for x in (*scope, *getattr(found, "__dataclass_fields__", ()))}
    if found.__name__ in HANDED:
        names = HANDED[found.__name__].split()
    elif found.__name__ in BY_KEYWORD:
        names = found.__dataclass_fields__
    for attribute in set(names) - set(NOT_PROMISED.get(found.__name__, "").split()):
        if not attribute.startswith(("_", "set_")):
            member = getattr(found, attribute, None)
            full = f"{name}.{attribute}"
            yield call(full, member) if callable(member) else full


def python():
    for package in map(import_module, PACKAGES):
        for name in package.__all__:
            yield from members(f"{package.__name__}.{name}", getattr(package, name))


def config():
    for path in ROOT.glob("conf/*/*.yaml"):
        keys = [] if path.stem == "all" else yaml.safe_load(path.read_bytes())
        yield " ".join([f"{path.parent.name}={path.stem}", *(k for k in keys if k[0] != "_")])
    for key, value in yaml.safe_load((ROOT / "conf/config.yaml").read_bytes()).items():
        inner = [f"{key}.{x}" for x in value] if isinstance(value, dict) else [key]
        yield from (f"key {name}" for name in inner if key not in ("defaults", "_help_"))
    yield from (f"+sweeps={path.stem}" for path in ROOT.glob("sweeps/*.yaml"))


def outputs(compute):
    computed = [compute(*words) for words in SWEEPS]
    done = Done(Report(Runs(computed[0]), [Path("results.csv")], []))
    yield from (f"fairsel.run().{name}" for name in dir(done) if not name.startswith("_"))
    sweeps = [results.records for results in computed]
    for record in (record for records in sweeps for record in records):
        for metric in record.metrics:
            yield f"metric {record.family} {metric.metric}" + "/GROUP" * bool(metric.group)
    results = table_of_runs(sweeps[0]).frame()
    runs = pd.DataFrame({"algorithm": list("aabb"), "dataset": list("xyxy"), "seed": 0})
    runs["loss"] = [1, 2, 3, 4]
    tables = {
        "results.csv": results,
        **{f.__name__: f(results) for f in (report.summarize, report.split_variance)},
        "verdicts": report.verdicts(results),
        "compare": report.compare(results, "fair", "sa"),
        "rank": report.rank(results, "share_gap"),
        "aggregate": report.aggregate(runs, "loss"),
        "curves": report.curves(pd.concat([runs.assign(step=0), runs.assign(step=1)]), "loss"),
        "findings": done.findings,
        "measures": classify.measures([0, 1], [0, 1], ["a", "b"]),
        "secretary.simulate": secretary.simulate(secretary.SA(), [1, 2], ["a", "b"], trials=9),
        "secretary.exact": secretary.exact(secretary.SA(), [1, 2], ["a", "b"]),
        "prophet.simulate": prophet.simulate(prophet.SC(), distributions="uniform", n=2, trials=9),
        "prophet.exact": prophet.exact(prophet.SC(), distributions="uniform", n=2),
    }
    yield from (f"columns of {name}: {' '.join(table)}" for name, table in tables.items())


def test_the_interface_is_the_one_that_is_promised(compute):
    promised = set(Path(__file__).with_name("interface.txt").read_text().splitlines())
    offered = {*python(), *config(), *outputs(compute)}
    assert not promised - offered, "These were promised to users"
    assert not offered - promised, "Make these private, or add them to interface.txt"

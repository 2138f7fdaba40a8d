from fairsel.job._job import sweep_and_report
from fairsel.sweep.configure._config import Composer
from fairsel.sweep.configure._request import read_request

TOY = """
from fairsel.core._family import Family
from fairsel.core._metric import Metric, MetricInfo, Outcome

def load(files): return 0.5
def coin(): return None

class Tosses:
    engine, trials, shard_size = "fast", 30, 10
    def __init__(self, data, algorithm, **options): self.chance = data
    def remarks(self): return []
    def prepare(self, data_seed): return self.chance
    def run_shard(self, chance, trials, rng):  # a tally that happens to be an Outcome
        return Outcome([], {"heads": int(rng.binomial(trials, chance)), "tosses": trials})
    @staticmethod
    def merge(a, b): return Outcome([], {key: n + b.details[key] for key, n in a.details.items()})
    def measure(self, chance, tally):
        return Outcome([Metric("heads", "", tally.details["heads"] / 30)], tally.details)

COINS = Family(Tosses, (), {"heads": MetricInfo("How often it is heads.", 0, 1)}, ("heads",), 1)
"""


def test_a_toy_family_is_swept_resumed_and_reported(own_folder, caplog):
    (own_folder / "toy.py").write_text(TOY)
    (own_folder / "conf/dataset").mkdir(parents=True)
    (own_folder / "conf/dataset/coins.yaml").write_text("_family_: toy.COINS\n_target_: toy.load")
    words = ["dataset=coins", "algorithm=custom", "algorithm._target_=toy.coin", "ray.workers=0"]
    caplog.set_level("INFO", "fairsel")

    def run(*more):
        swept, (_, files, _) = sweep_and_report(read_request([*words, *more], Composer("conf")))
        return swept.results.records, files

    first, _ = run("seed=0..2", "report=false")
    assert "Reusing" not in caplog.text
    second, files = run("seed=0..4")
    assert "3 in the store, 2 to compute" in caplog.text
    assert [r.run_id for r in second[:3]] == [r.run_id for r in first]
    assert [r.details["tosses"] for r in second] == [30] * 5
    assert all(word in files[1].read_text() for word in ("coins", "heads"))

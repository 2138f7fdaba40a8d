import pytest

from benchmarks._memory_store import MemoryStore
from fairsel import InputError
from fairsel.sweep import Composer, read_request, sweep
from fairsel.sweep.execute import _session, _transcript

COMPOSER = Composer()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("timeout=5 ray.workers=0", "timeout needs a worker that can be stopped"),
        ("timeout=0", "timeout must be"),
        ("timeout=soon", "timeout must be"),
        ("ray.cpus=0", "ray.cpus must be"),
        ("ray.gpus=1.5", "ray.gpus must be whole or a fraction under 1"),
        ("ray.cpus=9999", "needs ray.cpus=9999 ray.gpus=0, but this machine has"),
        ("ray.memory_gb=99999", "ray.memory_gb=99999, but this machine has"),
    ],
)
def test_a_limit_that_cannot_hold_is_refused_before_the_store_is_opened(words, message):
    with pytest.raises(InputError, match=message):
        sweep(read_request(words.split(), COMPOSER), open_store=pytest.fail)


def test_no_ray_starts_when_every_run_is_stored(monkeypatch, tmp_path):
    monkeypatch.delattr(_session, "LocalRay")
    (tmp_path / "runs.db").touch()
    words = ["algorithm=sa", "trials=10", "seed=0,1", f"tracking.uri=sqlite:///{tmp_path}/runs.db"]
    store = MemoryStore()
    for more in ["ray.workers=0"], []:
        swept = sweep(read_request(words + more, COMPOSER), lambda options: store)
        assert len(swept.results.records) == 2


def test_a_sweep_keeps_a_bounded_part_of_what_was_printed(monkeypatch):
    monkeypatch.setattr(_transcript, "_MOST_FOR_A_SWEEP", 100)
    transcript = _transcript.Transcript()
    for seed in range(100):
        transcript.add(f"seed={seed}", "x" * 60)
    assert transcript.text().count("==>") == 2 and transcript.text().endswith("left out.\n")

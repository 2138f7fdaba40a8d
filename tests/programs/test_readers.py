"""Metrics in a program's output and in its files."""

import json
import math

import pytest
from hypothesis import given, settings, strategies as st

from fairsel.core import BadResultError
from fairsel.functions import outcome_of
from fairsel.programs._files import metrics_files, read_metrics
from fairsel.programs._output import read_output
from fairsel.programs._run import _merged, _with_distinct_names


def plain(series):
    return {name: x if len(x) > 1 else next(iter(x.values())) for name, x in series.items()}


PRINTED = {
    "acc: 0.9": {"acc": 0.9},
    "loss=1e-3, acc=91.5% f1:0.5": {"loss": 0.001, "acc": 91.5, "f1": 0.5},
    "Train loss: 0.3 Val loss: 0.4": {"Train_loss": 0.3, "Val_loss": 0.4},
    "male accuracy: 0.9\nfemale accuracy: 0.8": {"male_accuracy": 0.9, "female_accuracy": 0.8},
    "[2024-01-02 12:30:45,120][__main__][INFO] - val/loss: 0.25": {"val/loss": 0.25},
    "2024-01-02 12:30:45 INFO auc = 0.75.": {"auc": 0.75},
    "INFO:root:auc=0.75": {"auc": 0.75},
    "\x1b[32mloss\x1b[0m: \x1b[1m0.5\x1b[0m": {"loss": 0.5},
    "{'loss': 0.5, 'epoch': 1.0}\n{'loss': 0.25, 'epoch': 2.0}": {"loss": {1: 0.5, 2: 0.25}},
    '{"train": {"loss": 1}, "val": {"loss": 2}}': {"train/loss": 1, "val/loss": 2},
    "loss: tensor(0.5000) acc: np.float64(0.25)": {"loss": 0.5, "acc": 0.25},
    "Epoch 1/2\n9/9 - 1s - loss: 0.9\nEpoch 2/2\n9/9 - 1s - loss: 0.4": {"loss": {1: 0.9, 2: 0.4}},
    "Epoch [1/2], Step [5/5], Loss: 3\nEpoch [2/2], Step [1/5], Loss: 2": {"Loss": {1: 3, 2: 2}},
    "Epoch 1, Step 5, Loss: 3\nEpoch 2, Step 5, Loss: 2": {"Loss": {1: 3, 2: 2}},
    "step=10 loss=3\rstep=20 loss=2": {"loss": {10: 3, 20: 2}},
    "loss 3 is bad\nloss=3\nloss=2": {"loss": {0: 3, 1: 2}},
    "[train] loss=1 acc=2\n[val] loss=3 acc=4": {
        "train_loss": 1,
        "train_acc": 2,
        "val_loss": 3,
        "val_acc": 4,
    },
    "Train Epoch: 1 [0/600 (0%)]\tLoss: 2.5\nTest set: Average loss: 0.5, Accuracy: 90/100 (90%)": {
        "Train_Loss": 2.5,
        "Test_Average_loss": 0.5,
        "Test_Accuracy": 0.9,
    },
    "parameters: 1,234,567 best_epoch: 7": {"parameters": 1234567, "best_epoch": 7},
    "précision: 0.5 top-1: 0.25 recall@5=1": {"précision": 0.5, "top-1": 0.25, "recall@5": 1},
    "step 5: train loss 4.5, val loss 4.25": {"train_loss": 4.5, "val_loss": 4.25},
    "| epoch 1 | loss 2.5 | 3s\n| epoch 2 | loss 1e-3 | 3s": {"loss": {1: 2.5, 2: 0.001}},
    "| End of run | test loss  4.5 | test ppl 90": {"test_loss": 4.5, "test_ppl": 90},
    "Accuracy of the network on the 10000 test images: 54 %": {"Accuracy_test_images": 54},
    "Accuracy on test set: 0.5": {"Accuracy_on_test_set": 0.5},
    "Namespace(lr=0.1, epochs=3)": {},
    "device: cuda:0 at localhost:5000, version: 2.1.0, date: 2024-01-02, took: 3s, x: 0,5": {},
    "train.py:12: UserWarning: num_workers=4 is too many\nmode: inference": {},
}


@pytest.mark.parametrize("text", PRINTED)
def test_output_as_programs_really_print_it(text):
    assert plain(read_output([text])) == PRINTED[text]


def test_a_run_that_diverges_ends_undefined_and_not_at_its_last_good_value():
    found = read_output(["epoch 1 loss: 0.5", "epoch 2 loss: nan"])
    assert math.isnan(outcome_of(found).metrics[0].value)


def test_the_result_leads_and_repeated_settings_are_no_metrics():
    lines = ["lr: 0.1 hidden: 32", "epoch 1 loss: 2", "epoch 2 loss: 1", "acc: 0.9", "time: 3.5"]
    metrics, said = _merged({"its output": read_output(lines)}, {("lr", 0.1), ("hidden", 32)})
    assert list(metrics) == ["acc", "loss", "time"]
    assert said == "Found metrics in its output: acc, loss (a curve), time."


@pytest.mark.parametrize(
    ("line", "kept"),
    [
        ("Training with lr=0.1, batch_size=32, seed=3", []),
        ("Starting run for seed: 3", []),
        ("Using learning rate: 0.1", []),
        ("Training with lr=0.05", ["Training_with_lr"]),
        ("best seed: 3, loss: 0.1", ["best_seed", "loss"]),
    ],
)
def test_a_setting_that_is_repeated_in_a_sentence_is_no_metric(line, kept):
    settings = {("lr", 0.1), ("batch_size", 32), ("seed", 3)}
    assert list(_merged({"its output": read_output([line])}, settings)[0]) == kept


CURVE = {"loss": {1: 0.5, 2: 0.25}}
FILES = [
    (
        ".json",
        '{"acc": 0.9, "model": "a", "ok": true, "val": {"f1": 1}}',
        {"acc": 0.9, "val/f1": 1},
    ),
    (".json", '{"epoch": [1, 2], "loss": [0.5, 0.25]}', CURVE),
    (".json", '{"loss": [0.5, 0.25], "acc": 1}', {"loss": {0: 0.5, 1: 0.25}, "acc": 1}),
    (".json", '[{"step": 1, "loss": 0.5}, {"step": 2, "loss": 0.25}]', CURVE),
    (".json", '{"log": [{"step": 1, "loss": 0.5}, {"step": 2, "loss": 0.25}]}', CURVE),
    (".json", '{"step": 1, "loss": 0.5}\n\n{"step": 2, "loss": 0.25}\n', CURVE),
    (
        ".jsonl",
        '{"split": "val", "loss": 1}\n{"split": "test", "loss": 2}',
        {"val_loss": 1, "test_loss": 2},
    ),
    (".csv", "epoch,loss\n1,0.5\n\n2,0.25\n", CURVE),
    (".CSV", "\ufeffEpoch; loss\r\n1;0,5\r\n2;0,25\r\n", CURVE),
    (".csv", "My run\nepoch,loss\n1,0.5\n2,0.25\n", CURVE),
    (".tsv", "step\tmetric\tvalue\n1\tloss\t0.5\n2\tloss\t0.25\n", CURVE),
    (".csv", ",epoch,loss,acc\n0,1,0.5,\n1,2,0.25,\n2,2,,0.9\n", CURVE | {"acc": 0.9}),
    (".csv", "acc,0.9\nf1,0.5\n", {"acc": 0.9, "f1": 0.5}),
    (".csv", "split,acc\ntrain,0.9\ntest,0.5\n", {"train_acc": 0.9, "test_acc": 0.5}),
    (".csv", "acc\ntensor(0.5)\n", {"acc": 0.5}),
    (".json", '{"acc": "0.500"}', {"acc": 0.5}),
    (".csv", "acc,f1\n0.9,0.5\n", {"acc": 0.9, "f1": 0.5}),
]


@pytest.mark.parametrize(("suffix", "text", "expected"), FILES)
def test_files_as_programs_really_write_them(suffix, text, expected):
    assert plain(read_metrics(text.encode(), suffix)) == expected


def test_a_null_at_the_end_is_undefined():
    found = read_metrics(b'{"step": 1, "loss": 0.5}\n{"step": 2, "loss": null}', ".jsonl")
    assert math.isnan(found["loss"][2])


def test_settings_and_predictions_are_passed_over_and_files_are_with_distinct_names(tmp_path):
    files = {
        "config.json": '{"lr": 0.1}',
        "predictions.csv": "id,y\n1,0\n2,1\n",
        "scores.csv": "id,y\n1,0\n2,1\n",
        "notes.json": "{",
        "train.json": '{"acc": 0.9}',
        "test.json": '{"acc": 0.5}',
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    warnings = []
    metrics, _ = _merged(_with_distinct_names(dict(metrics_files(tmp_path, warnings))), set())
    assert metrics == {"test/acc": 0.5, "train/acc": 0.9}
    assert len(warnings) == 1 and "scores.csv" in warnings[0]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("metrics.json", b'{"acc": 0.'),
        ("log.csv", b"step,a\n1,2\n2"),
        ("results.jsonl", b"\x80"),
        ("log.csv", b'step,a\n1,2\n2,"1,250"'),
    ],
)
def test_a_damaged_metrics_file_is_named(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(BadResultError, match=f"its metrics file {name} cannot be read: .+"):
        list(metrics_files(tmp_path, []))


PIECES = ["loss", "epoch", "step", "metric", "value", "val", "nan", "1e999", "9" * 400, "0", "1.5"]
PIECES += [*':=,;/ \t\n\r"{}[]-.\0', "null", '{"', '":']
TEXT = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=30).map("".join)
KEYS = st.sampled_from(PIECES)
JSON = st.recursive(
    st.none() | st.floats() | st.integers() | KEYS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=12,
).map(json.dumps)


def assert_usable(series):
    metrics, _ = _merged({"it": series}, set())
    assert not metrics or len(outcome_of(metrics).metrics) == len(metrics)


@settings(max_examples=150)
@given(TEXT | JSON)
def test_any_output_gives_metrics_or_none(text):
    assert_usable(read_output([text]))


@settings(max_examples=150)
@given((TEXT | JSON).map(str.encode) | st.binary(), st.sampled_from([".json", ".csv"]))
def test_any_file_gives_metrics_or_a_message(content, suffix):
    try:
        series = read_metrics(content, suffix)
    except ValueError as error:
        assert str(error)
    else:
        assert_usable(series)


@given(
    st.dictionaries(st.from_regex("[x-z][a-c_]{0,5}", fullmatch=True), st.floats(allow_nan=False))
)
def test_every_number_that_python_prints_is_read_to_the_last_bit(values):
    for sign, between in (": ", ", "), ("=", " "), (" = ", " | "):
        line = between.join(f"{name}{sign}{value}" for name, value in values.items())
        assert plain(read_output([line])) == values


def test_too_many_files_of_metrics_are_refused_and_not_cut_short(tmp_path):
    for epoch in range(101):
        (tmp_path / f"metrics_{epoch}.json").write_text(json.dumps({"loss": epoch}))
    with pytest.raises(BadResultError, match="over 100 files of metrics"):
        list(metrics_files(tmp_path, []))

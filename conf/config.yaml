defaults:
  - _self_
  - dataset: synthetic_equal
  - algorithm: all

seed: 0
data_seed: ${seed}
trials: null
engine: auto

out: null
data_dir: null
report: true
save_model: false
resume: true
depends: []
about: {}
on_error: continue
timeout: null

compare:
  metric: null
  higher: []
  lower: []
  baseline: null
  tune: []
  tune_by: null
  step: last
  scale: null

alternative:
  to: null
  metric: null
  tolerance: null

until:
  metric: null
  precision: null
  versus: null
  best: false

ray:
  address: null
  workers: null
  cpus: 1
  gpus: 0
  memory_gb: null

tracking:
  uri: null
  experiment: fairsel

_help_:
  keys:
    dataset: >-
      the data, which also fixes the family of problem; for a plain function the default is none
    algorithm: >-
      the rule or method; all: each standard one that fits the dataset
    seed: draws the arrivals, or a method's own randomness; 0..99 gives a hundred seeds
    data_seed: draws the candidates or the train/test split, which all algorithms then share
    trials: >-
      how many rounds of arrivals one run of a selection rule simulates; null: the dataset's own
      number
    engine: >-
      how a selection rule is simulated: fast, records, stream, or auto for the quickest that is
      valid
    out: >-
      the folder for results.csv and the report; null: a dated folder under outputs/
    data_dir: >-
      the folder for downloaded datasets; null: FAIRSEL_DATA_DIR, else the checkout's data/, else
      the user's cache
    report: whether to write report.html, figures/ and tables/
    save_model: whether to write the fitted model to model.pkl in out; the sweep must be of one run
    resume: whether to reuse the runs that are already stored; false computes every run anew
    about: >-
      lines for the head of the page, under any names, such as about.auditor or about.data_source
    depends: >-
      more files or folders that the runs depend on, as a path or a list; a change computes them
      anew
    on_error: >-
      what follows a failed run: continue with the others, or stop
    timeout: >-
      the seconds that one run may compute before it fails (not with ray.workers=0); null: no limit
    compare.metric: >-
      the metric, or metric/group, that the answer is about; null: the family's first, or the first
      ones returned
    compare.higher: the metrics of which a higher value is better, such as [score]
    compare.lower: the metrics of which a lower value is better
    compare.baseline: >-
      the algorithm or setting that the others are measured against; null: find the best
    compare.tune: >-
      the swept keys, such as [lr], of which each algorithm enters with its best value alone
    compare.tune_by: "the metric that chooses those values, or the best step; null: compare.metric"
    compare.step: >-
      what stands for a curve in comparisons: last, a step, mean, or best (by compare.tune_by)
    compare.scale: "a table of dataset, low and high, which puts the datasets on one scale"
    alternative.to: >-
      the incumbent, such as baseline or 'repair amount=0.5 seed=3', for which a fairer classifier
      is sought among the runs; null: no search
    alternative.metric: "the gap, or impact_ratio, in which it must be fairer; null: parity_gap"
    alternative.tolerance: "the accuracy that it may give up; null: 0.01, which is one point"
    until.metric: >-
      a metric, or metric/group; the sweep goes through its seeds only until it is sure of this;
      null: run every seed
    until.precision: stops adding seeds once the mean of until.metric is known to within this
    until.versus: an algorithm; stops adding seeds once the difference from it has a sure sign
    until.best: >-
      whether to race the settings on until.metric, and give further seeds only to those that could
      still be the best
    ray.address: >-
      a cluster to join, as auto or host:port; null: RAY_ADDRESS, else a private local Ray
    ray.workers: >-
      the number of worker processes; null: one for each CPU; 0: compute in this process
    ray.cpus: the CPUs that Ray sets aside for each run, as a whole number or a fraction under 1
    ray.gpus: the GPUs that Ray sets aside for each run, as a whole number or a fraction under 1
    ray.memory_gb: >-
      the gigabytes that Ray sets aside for each run, past which the run fails; null: no limit
    tracking.uri: >-
      the MLflow store: a SQLite file, another database or a server; null: MLFLOW_TRACKING_URI, else
      sqlite:///mlflow.db
    tracking.experiment: the name of the MLflow experiment that gets the runs

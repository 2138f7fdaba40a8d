defaults:
  - _self_
  # the data, which also fixes the family of problem; for a plain function the default is none
  - dataset: synthetic_equal
  # the rule or method; all: each standard one that fits the dataset
  - algorithm: all

# draws the arrivals, or a method's own randomness; 0..99 gives a hundred seeds
seed: 0
# draws the candidates or the train/test split, which all algorithms then share
data_seed: ${seed}
# how many rounds of arrivals one run of a selection rule simulates; null: the dataset's own number
trials: null
# how a selection rule is simulated: fast, records, stream, or auto for the quickest that is valid
engine: auto

# the folder for results.csv and the report; null: a dated folder under outputs/
out: null
# the folder for downloaded datasets; null: FAIRSEL_DATA_DIR, else the checkout's data/, else the
# user's cache
data_dir: null
# whether to write report.html, figures/ and tables/
report: true
# whether to reuse the runs that are already stored; false computes every run anew
resume: true
# more files or folders that the runs depend on, as a path or a list; a change computes them anew
depends: []
# what follows a failed run: continue with the others, or stop
on_error: continue
# the seconds that one run may compute before it fails (not with ray.workers=0); null: no limit
timeout: null

until:
  # a metric, or metric/group; the sweep goes through its seeds only until it is sure of this;
  # null: run every seed
  metric: null
  # stops adding seeds once the mean of until.metric is known to within this
  precision: null
  # an algorithm; stops adding seeds once the difference from it has a sure sign
  versus: null

ray:
  # a cluster to join, as auto or host:port; null: RAY_ADDRESS, else a private local Ray
  address: null
  # the number of worker processes; null: one for each CPU; 0: compute in this process
  workers: null
  # the CPUs that Ray sets aside for each run, as a whole number or a fraction under 1
  cpus: 1
  # the GPUs that Ray sets aside for each run, as a whole number or a fraction under 1
  gpus: 0
  # the gigabytes that Ray sets aside for each run, past which the run fails; null: no limit
  memory_gb: null

tracking:
  # the MLflow store: a SQLite file, another database or a server; null: MLFLOW_TRACKING_URI, else
  # sqlite:///mlflow.db
  uri: null
  # the name of the MLflow experiment that gets the runs
  experiment: fairsel

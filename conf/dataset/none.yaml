_help_:
  summary: >-
    No data, for a plain function: algorithm._target_=study.train
  text: No data. The function draws or loads its own.

_family_: functions
_target_: fairsel.functions.no_data
_supplies_: [seed, data_seed, rng, run_dir]  # each run calls the algorithm, with those that it names

_help_:
  summary: >-
    Your own loader, for a plain function: dataset._target_=study.load
  text: Data from a loader that is supplied by whoever runs the sweep.

_family_: functions
_target_: ???
_plain_loader_: true  # it takes only its own keys, and counts by what it returns
_supplies_: [seed, data_seed, rng, run_dir, data]

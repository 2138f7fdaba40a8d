"""Speed targets, as ratios within one run. `python -m benchmarks [module ...]` prints them."""

"""Download, read and check datasets. Internal: users name them in the config.

A loader is the `_target_` of a file in `conf/dataset/`. It gets a `Files` and those keys of that
file which its signature names, and returns picklable data for its family's `Experiment`.
"""

__all__: list[str] = []

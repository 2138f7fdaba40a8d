_help_:
  summary: Each standard algorithm that fits the dataset
  text: >-
    Each family lists its own, and later releases may add to them. To replace a list, copy all.yaml
    to your --config-dir and list the algorithms there under the family's name.

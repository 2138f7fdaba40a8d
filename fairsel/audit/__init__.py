"""The sections on audited decisions. `_findings` draws nothing, so the terminal can use it."""

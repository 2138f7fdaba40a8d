"""The sections of the report on audited decisions."""

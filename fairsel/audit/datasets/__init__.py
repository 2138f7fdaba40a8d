"""The loaders that conf/dataset/ names."""

from fairsel.audit.datasets._compas import compas_audit
from fairsel.audit.datasets._own_table import table_audit

__all__ = ["compas_audit", "table_audit"]

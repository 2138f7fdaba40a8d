"""The results table, which links running to reporting, and the readers that make one."""

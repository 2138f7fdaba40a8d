"""The tables of candidates that both selection families load."""

"""Users' code in processes of its own, so that it can touch neither the driver nor another run."""

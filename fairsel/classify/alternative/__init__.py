"""The search for a model that is fairer than the incumbent, and about as accurate."""

"""The sections that the secretary and prophet families share."""

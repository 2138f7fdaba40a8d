"""Statistics over seeds, figures and the HTML page."""

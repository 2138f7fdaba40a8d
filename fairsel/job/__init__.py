"""What joins a sweep to its report. The command and `fairsel.run` both come through here."""

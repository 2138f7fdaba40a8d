"""Run a sweep from a checkout. The installed `fairsel` command is the same program."""

from fairsel.cli import main

if __name__ == "__main__":
    main()

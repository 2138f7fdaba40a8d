"""The command line."""

import argparse
import gc
import io
import os
import select
import shlex
import sys
import time
from collections.abc import Sequence
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from typing import NoReturn

from fairsel.cli._subcommands import SUBCOMMANDS, run_subcommand
from fairsel.cli._terminal import watch
from fairsel.core import InputError, log, masked_errors, masked_words
from fairsel.store import start_empty_store
from fairsel.sweep import stop_on_signals, stopped_exit_code

_INFO = ["all", "config", "defaults", "defaults-tree", "plugins", "searchpath"]


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message.rstrip('.')}. See --help.")


def main() -> None:
    gc.set_threshold(100_000)  # collect seldom: we make many objects, and little garbage
    stop_on_signals()
    watch()
    if isinstance(sys.stdout, io.TextIOWrapper):  # a pipe's encoding may lack ± or a group's name
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        with masked_errors():
            code = _run(sys.argv[1:])
            sys.stdout.flush()
        sys.exit(code)
    except BrokenPipeError:
        if not _reader_has_left():
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # Python flushes once more as it exits
        sys.exit(141)  # as after SIGPIPE
    except InputError as error:
        log.error(f"Error: {error}")
        sys.exit(2)
    except KeyboardInterrupt as stop:
        log.warning(str(stop) or "Stopped. Finished runs are kept. To go on, run the same command.")
        sys.exit(stopped_exit_code())
    finally:
        gc.freeze()  # so that Python exits without a slow last collection


def _reader_has_left() -> bool:
    """Whether the broken pipe is the standard output, as in `fairsel list | head`."""
    output = select.poll()
    output.register(1, select.POLLERR)
    return bool(output.poll(0))


def _arguments(words: Sequence[str]) -> argparse.Namespace:
    parser = _Parser(add_help=False, allow_abbrev=False)
    parser.add_argument("overrides", nargs="*")
    parser.add_argument("-m", "--multirun", action="store_true")
    parser.add_argument("-h", "--help", action="store_true")
    parser.add_argument("--version", action="version", version=f"fairsel {version('fairsel')}")
    parser.add_argument("-c", "--cfg", choices=["job", "all"])
    parser.add_argument("-p", "--package")
    parser.add_argument("--resolve", action="store_true")  # as in Hydra; --cfg always resolves
    parser.add_argument("-i", "--info", nargs="?", const="all", choices=_INFO)
    parser.add_argument("-cd", "--config-dir")
    end = words.index("--") if "--" in words else len(words)
    arguments = parser.parse_intermixed_args(words[:end])
    arguments.program = words[end + 1 :] if "--" in words else None
    return arguments


def _run(words: Sequence[str]) -> int:
    """Do what the words ask, and return the exit code.

    Each stage imports its own libraries, so that help and mistakes do not wait for the later ones.
    """
    if words and words[0] in SUBCOMMANDS:
        return run_subcommand(words[0], words[1:])
    command = shlex.join(masked_words([*_program(), *words]))
    began, arguments = time.monotonic(), _arguments(words)
    if arguments.help:
        from fairsel.cli._help import help_text

        print(help_text(" ".join(_program()), arguments.overrides, arguments.config_dir))
        return 0
    if not (arguments.cfg or arguments.info):
        start_empty_store()

    from fairsel.cli._settings import config_text, show_info
    from fairsel.sweep import Checker, Composer, read_request

    composer = Composer(arguments.config_dir)
    with closing(Checker(isolated=True)) as checker:
        request = read_request(
            arguments.overrides, composer, arguments.multirun, checker, program=arguments.program
        )
        if arguments.cfg:
            print(config_text(request, arguments.package), end="")
            return 0
        if arguments.info:
            show_info(arguments.info, request, composer, arguments.overrides)
            return 0

        from fairsel.cli._digest import show_places, show_results
        from fairsel.job import sweep_and_report
        from fairsel.sweep import Session

        with closing(Session()) as session:
            swept, report = sweep_and_report(request, command, session)
    if failed := len(swept.results.failures):
        log.error(f"{failed:,} of {swept.planned:,} runs failed. MLflow has the tracebacks.")
    elif not swept.store_error:
        log.info(f"Took {time.monotonic() - began:.1f} s.")
    if report.files:
        show_results(report, swept.store.how_to_view)
    else:  # every run failed
        show_places(swept.store.how_to_view)
    if swept.store_error:
        raise InputError(
            f"{swept.store_error} The results are kept: the same command records them."
        )
    return 1 if failed else 0


def _program() -> list[str]:
    """The words that started this program."""
    script = Path(sys.argv[0])
    return ["python", script.name] if script.suffix == ".py" else ["fairsel"]

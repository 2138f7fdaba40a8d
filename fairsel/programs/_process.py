"""Start a command, and keep what it prints."""

import os
import select
import signal
import subprocess
import sys
from collections.abc import Sequence
from typing import IO

from fairsel.core import BadResultError, ProgramFailedError, masked
from fairsel.programs._output import plain_lines
from fairsel.sweep import not_found

MOST_PRINTED = 200 * 10**6  # bytes
_CHUNK = 2**20  # no less than a pipe holds
_WAIT_SECONDS = 0.05
_LAST_LINES, _LONGEST_LINE = 10, 300


def run_command(command: Sequence[str], variables: dict[str, str], output: IO[bytes]) -> None:
    """All that it prints goes to `output`, and on to this process's own."""
    try:
        process = subprocess.Popen(
            command, env=variables, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
    except (FileNotFoundError, PermissionError):
        raise BadResultError(not_found(command[0])) from None
    except (OSError, ValueError) as error:
        raise BadResultError(f"{command[0]} cannot be started ({error}).") from None
    with process:
        try:
            _copy_output(process, output)
        except BaseException:
            process.kill()
            raise
    if code := process.returncode:
        how = f"exit code {code}" if code > 0 else f"the signal {signal.strsignal(-code)}"
        lines = last_lines(output)
        said = f": {lines[-1].strip()}" if lines else ", and printed nothing."
        raise ProgramFailedError(f"it ended with {how}{said}", lines)


def _copy_output(process: subprocess.Popen[bytes], output: IO[bytes]) -> None:
    """Until the program ends. A child that it leaves behind may hold the pipe open for ever."""
    assert process.stdout
    pipe, unfinished, has_ended = process.stdout.fileno(), b"", False
    while not has_ended:
        has_ended = process.poll() is not None
        chunk = b""
        if select.select([pipe], [], [], 0 if has_ended else _WAIT_SECONDS)[0]:
            chunk = os.read(pipe, _CHUNK)
            has_ended = has_ended or not chunk
        output.write(chunk)
        if output.tell() > MOST_PRINTED:
            raise BadResultError(
                f"it printed more than {MOST_PRINTED // 10**6} MB, and was stopped. Make it print "
                "less, or write its log to a file in {run_dir}."
            )
        # Whole lines are passed on, so that no secret is cut in two before it is masked.
        text = unfinished + chunk
        waits = chunk and not has_ended and len(text) < _CHUNK
        end = text.rfind(b"\n") + 1 if waits else len(text)
        if end:
            sys.stdout.write(text[:end].decode(errors="replace"))
        unfinished = text[end:]


def last_lines(output: IO[bytes]) -> list[str]:
    output.seek(max(output.seek(0, os.SEEK_END) - 20_000, 0))
    lines = [line.rstrip() for line in plain_lines(output.read().decode(errors="replace"))]
    return [masked(line)[:_LONGEST_LINE] for line in lines if line][-_LAST_LINES:]

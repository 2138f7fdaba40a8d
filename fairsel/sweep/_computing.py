"""Compute a sweep's missing runs, and hand each to the recorder as it ends."""

from fairsel.core._checks import InputError
from fairsel.core._progress import log, progress
from fairsel.core._records import Record
from fairsel.sweep._until import AllSeeds
from fairsel.sweep.configure._options import Options
from fairsel.sweep.execute._execute import Pool, execute
from fairsel.sweep.execute._recorder import Recorder
from fairsel.sweep.execute._transcript import Transcript
from fairsel.sweep.execute._worker import Ended, Failure
from fairsel.sweep.inputs._states import Inputs
from fairsel.sweep.inputs._tracker import InputTracker
from fairsel.sweep.plan._plan import Run

_MOST_FAILURES_SHOWN = 20


class Computing:
    def __init__(self, options: Options, recorder: Recorder, tracker: InputTracker) -> None:
        self._options, self._recorder, self._tracker = options, recorder, tracker
        self._inputs: dict[Run, Inputs] = {}  # of the runs that are under way
        self.transcript = Transcript()
        self.failures: list[Record] = []

    def compute(self, source: AllSeeds, most_runs: int, pool: Pool) -> None:
        with progress("Computing") as bar:
            ended = execute(
                source,
                pool,
                timeout=self._options.timeout,
                advance=lambda part: bar.update(part / most_runs),
                tick=self._recorder.tick,
                review=self._review,
            )
            for run, result in source.in_turn(ended):
                inputs = self._inputs.pop(run, {})
                if not isinstance(result, Failure):
                    self._recorder.add(run, result, self._tracker.with_depends(inputs))
                    continue
                self._fail(run, result)
                if self._options.stop_on_error:
                    log.info("Ending early, since on_error=stop.")
                    break

    def _review(self, run: Run, ended: Ended) -> Ended:
        self._recorder.spent(run, ended.seconds)
        if ended.printed:
            self.transcript.add(run.name, ended.printed)
        if ended.inputs:
            if conflict := self._tracker.conflict(ended.inputs):
                return ended._replace(result=Failure(conflict))
            self._inputs.setdefault(run, {}).update(ended.inputs)
        return ended

    def _fail(self, run: Run, failure: Failure) -> None:
        line = f"{run.name}: {failure.message}"
        if failure.is_bad_input:
            raise InputError(line)
        self.failures.append(self._recorder.add_failure(run, failure))
        if len(self.failures) <= _MOST_FAILURES_SHOWN:
            log.error(f"Failed: {line}")
            log.debug(failure.traceback)

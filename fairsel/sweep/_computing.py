"""Compute a sweep's missing runs, and hand each to the recorder as it ends."""

from fairsel.core import Attachments, InputError, Outcome, Record, log, masked, progress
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
_MOST_ENDINGS_SHOWN = 2  # of what failed programs printed
_MOST_PRINTED = 10**6  # characters kept with a run, over all its shards


class Computing:
    def __init__(self, options: Options, recorder: Recorder, tracker: InputTracker) -> None:
        self._options, self._recorder, self._tracker = options, recorder, tracker
        self._inputs: dict[Run, Inputs] = {}  # of the runs that are under way
        self._attached: dict[Run, Attachments] = {}  # likewise
        self._has_listed_metrics = False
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
                inputs, attached = self._inputs.pop(run, {}), self._attached.pop(run, None)
                if not isinstance(result, Failure):
                    self._recorder.add(run, result, self._tracker.with_depends(inputs), attached)
                    self._list_metrics_once(run, result)
                    continue
                self._fail(run, result, attached)
                if self._options.stop_on_error:
                    log.info("Ending early, since on_error=stop.")
                    break

    def _review(self, run: Run, ended: Ended) -> Ended:
        self._recorder.spent(run, ended.seconds)
        if ended.printed or ended.attached:
            earlier = self._attached.get(run, Attachments()).printed
            self._attached[run] = attached = ended.attached or Attachments()
            printed = masked(ended.printed)  # native code writes past the run's own masking
            attached.printed = (earlier + printed)[-_MOST_PRINTED:]
            if printed:
                self.transcript.add(run.name, printed)
        if ended.inputs:
            if conflict := self._tracker.conflict(ended.inputs):
                return ended._replace(result=Failure(conflict))
            self._inputs.setdefault(run, {}).update(ended.inputs)
        return ended

    def _list_metrics_once(self, run: Run, outcome: Outcome) -> None:
        if run.setting.recipe.is_program and not self._has_listed_metrics:
            self._has_listed_metrics = True
            log.info(outcome.details["found"])

    def _fail(self, run: Run, failure: Failure, attached: Attachments | None) -> None:
        line = f"{run.name}: {failure.message}"
        if failure.is_bad_input:
            raise InputError(line)
        self.failures.append(self._recorder.add_failure(run, failure, attached))
        if len(self.failures) <= _MOST_FAILURES_SHOWN:
            log.error(f"Failed: {line}")
            log.debug(failure.traceback)
        if len(self.failures) <= _MOST_ENDINGS_SHOWN and len(failure.last_lines) > 1:
            log.error("\n".join(f"  | {line}" for line in failure.last_lines))

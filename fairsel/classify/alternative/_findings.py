"""What a search found, in words."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from fairsel.classify.alternative._choose import TIE, from_doubling
from fairsel.classify.alternative._confirm import Change
from fairsel.classify.alternative._figures import RATIO, accuracy
from fairsel.classify.alternative._found import Found, Trial
from fairsel.core import counted, grouped
from fairsel.report import Case, Finding, Measure, Runs

PICTURE = "alternative"
WORTHWHILE = 0.005  # the least gain for which more seeds are said to help
_NO_PROOF = "A fairer model may still exist: the search tried only this sweep's runs."
_POINTS = Measure(percent=True)


def answers(runs: Runs) -> Iterator[Finding]:
    """All but a doubt are put forward, so that they stay together ahead of the page's others."""
    if found := Found.from_stored(runs.results.records, runs.results.alternative):
        for finding in Telling(runs, found).findings():
            yield finding.as_answer() if finding.role == "further" else finding


class Telling:
    """Names the runs and the figure of one search, and states its findings."""

    def __init__(self, runs: Runs, found: Found) -> None:
        self.found = found
        cases = {id(record): case for case in runs.cases() for record in case.records}
        self.cases: list[Case] = [cases[id(record)] for record in found.records]
        self.figure = self.cases[0].measure(found.fairness.metric).name
        self.tolerance = f"{100 * found.tolerance:g} point" + "s" * (found.tolerance != 0.01)
        self.others = len(found.records) - 1
        self._finding = partial(
            Finding,
            against=self.name(found.incumbent),
            where=self.cases[0].scenario,
            metric=found.fairness.metric,
            runs=len(found.records),
        )

    def name(self, run: int, by_meaning: bool = False) -> str:
        """With its seed, if its setting ran several."""
        case = self.cases[run]
        name = case.called if by_meaning else case.name
        return f"{name} at seed {self.found.records[run].seed}" if case.runs > 1 else name

    def findings(self) -> Iterator[Finding]:
        found = self.found
        if found.trial is None or (chosen := found.choice.run) is None:
            yield self._none_fairer().as_answer(PICTURE)
            yield from self._nearest_miss()
        else:
            yield self._answer(chosen, found.trial).as_answer(PICTURE)
            yield from (self._widened(chosen, *item) for item in found.trial.widened.items())
            yield self._accuracy(chosen, found.trial)
            if not np.isnan(found.trial.gain.estimate):
                yield self._luck(chosen, found.trial)
        yield self._more_seeds()
        if left_out := int(np.delete(found.choice.one_sided, found.incumbent).sum()):
            yield Finding.remark(
                f"The search left out {counted(left_out, 'model')} that gave nearly everyone the "
                "same decision."
            )

    def _none_fairer(self) -> Finding:
        sentence = (
            f"No less discriminatory alternative to {self.name(self.found.incumbent, True)} was "
            f"found on {self.cases[0].scenario}. Of {counted(self.others, 'other run')}, none did "
            f"better on the searched rows in the {self.figure} and kept within {self.tolerance} "
            "of its accuracy"
        )
        if np.delete(self.found.choice.one_sided, self.found.incumbent).any():
            sentence += ", apart from any that decided nearly everyone alike"
        return self._finding(
            "alternative", lambda _: f"{sentence}.", verdict="none found", caution=_NO_PROOF
        )

    def _nearest_miss(self) -> Iterator[Finding]:
        """The most accurate of the fairer runs, all of which lie outside the tolerance."""
        found = self.found
        right, gains = accuracy(found.halves.searched), self.apparent_gains()
        if (fairer := (gains > TIE) & ~found.choice.one_sided).any():
            run = int(np.where(fairer, right, -1).argmax())
            sentence = (
                f"The search's nearest miss is {self.name(run)}: on the searched rows it is "
                f"{_points(gains[run])} fairer, but {_points(right[found.incumbent] - right[run])} "
                "less accurate."
            )
            name, gain = self.name(run), float(gains[run])
            yield self._finding(
                "difference", lambda _: sentence, role="doubt", subject=name, estimate=gain
            )

    def _answer(self, chosen: int, trial: Trial) -> Finding:
        found, incumbent = self.found, self.name(self.found.incumbent, True)
        old, new = found.fairness.value(found.halves.fresh[[found.incumbent, chosen]])
        before, after = _POINTS.apart(old, new, (trial.gain.high - trial.gain.low) / 2)
        moves = f"raises the {self.figure} from {before} to {after}"
        if found.fairness.metric != RATIO:
            moves = f"cuts the {self.figure} from {before[:-1]} points to {after[:-1]}"

        def wording(f: Finding) -> str:
            gain = _POINTS.difference(f.estimate, f.low, f.high)
            if trial.is_confirmed:
                return (
                    f"On {f.where}, {self.name(chosen, True)} is a less discriminatory alternative "
                    f"to {incumbent}. On rows that the search never saw, it {moves}, a gain of "
                    f"{gain}, and loses at most {self.tolerance} of accuracy."
                )
            if trial.is_fairer:
                why = f"is fairer by {gain}, but may lose more than {self.tolerance} of accuracy"
            elif np.isnan(f.estimate):
                why = f"has no defined {self.figure} on rows that the search never saw"
            else:
                why = f"is not surely fairer: on fresh rows its gain in the {self.figure} is {gain}"
            return (
                f"No less discriminatory alternative to {incumbent} was confirmed on {f.where}. "
                f"The most promising of {counted(self.others, 'other run')}, {f.subject}, {why}."
            )

        verdict = "confirmed" if trial.is_confirmed else "not confirmed"
        return self._finding(
            "alternative",
            wording,
            subject=self.name(chosen),
            verdict=verdict,
            caution=" ".join(found.cautions) if trial.is_confirmed else _NO_PROOF,
            **trial.gain._asdict(),
        )

    def _widened(self, chosen: int, metric: str, growth: Change) -> Finding:
        def wording(f: Finding) -> str:
            return (
                f"{f.subject} is less fair by another measure: the "
                f"{self.cases[0].measure(metric).name} grows by {_POINTS.difference(*growth)}."
            )

        facts = {"subject": self.name(chosen), "metric": metric, **growth._asdict()}
        return self._finding("difference", wording, verdict="wider", role="doubt", **facts)

    def _accuracy(self, chosen: int, trial: Trial) -> Finding:
        def wording(f: Finding) -> str:
            return (
                f"With {f.subject} in place of {f.against}, accuracy changes by "
                f"{_POINTS.difference(f.estimate, f.low, f.high)}."
            )

        return self._finding(
            "difference",
            wording,
            subject=self.name(chosen),
            metric="accuracy",
            verdict="within" if trial.is_as_accurate else "not surely within",
            **trial.accuracy._asdict(),
        )

    def apparent_gains(self) -> np.ndarray:
        """Each run's, on the searched rows."""
        unfairness = self.found.fairness.unfairness(self.found.halves.searched)
        return unfairness[self.found.incumbent] - unfairness

    def _luck(self, chosen: int, trial: Trial) -> Finding:
        apparent, fresh = float(self.apparent_gains()[chosen]), trial.gain.estimate

        def wording(f: Finding) -> str:
            part = "all of it" if fresh <= 0 else f"about {_points(f.estimate)} of it"
            return (
                f"The gain looked like {_points(apparent)} on the searched rows and was "
                f"{_points(fresh)} on the fresh ones, so "
                + (f"{part} may be luck." if f.estimate > 0 else "none of it shows as luck.")
            )

        return self._finding("luck", wording, subject=self.name(chosen), estimate=apparent - fresh)

    def _more_seeds(self) -> Finding:
        found = self.found
        searched, fresh = map(found.fairness.unfairness, found.halves[:2])
        usable = np.flatnonzero(found.choice.eligible & ~np.isnan(fresh)).tolist()
        settings = grouped(usable, lambda run: id(self.cases[run])).values()
        if not any(len(runs) > 1 for runs in settings):
            sentence = (
                "Whether more seeds would help is unknown: no setting has two seeds within the "
                "tolerance."
            )
            return self._finding("more seeds", lambda _: sentence, verdict="unknown")
        added = from_doubling((searched[runs], fresh[runs]) for runs in settings)
        if all(np.ptp(fresh[runs]) + np.ptp(searched[runs]) < 1e-12 for runs in settings):
            verdict = "no"
            sentence = (
                "More seeds are unlikely to help: within the tolerance, each setting has the same "
                f"{self.figure} at every seed. Try other settings."
            )
        elif added.high < WORTHWHILE:
            verdict = "no"
            sentence = (
                "More seeds are unlikely to help: twice as many would add less than half a point "
                "of real gain. Try other settings."
            )
        elif added.estimate >= WORTHWHILE and added.low > 0:
            verdict = "yes"
            sentence = (
                "More seeds are likely to help: a seed that is fairer on one half tends to be so "
                f"on the other, and twice as many would add about {_points(added.estimate)}."
            )
        else:
            verdict = "unknown"
            sentence = (
                "Whether more seeds would help is unclear: twice as many could add up to about "
                f"{_points(added.high)} of real gain."
            )
        return self._finding("more seeds", lambda _: sentence, verdict=verdict, **added._asdict())


def _points(x: float) -> str:
    return f"{100 * x:.1f} points".replace("-", "−")

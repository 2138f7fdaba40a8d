"""The audits among a sweep's runs, each under a title that tells it from the others."""

from collections import Counter
from collections.abc import Iterator

from fairsel.audit._findings import Audited, is_audit
from fairsel.report._runs import Case, Runs
from fairsel.report.page._finding import Finding

MOST_AUDITS = 12


def audits(runs: Runs) -> dict[Case, Audited]:
    cases = [case for case in runs.cases() if is_audit(case.first)]
    plain = {case: Audited(case.first) for case in cases}
    uses = Counter(audit.title for audit in plain.values())
    return {
        case: audit
        if uses[audit.title] == 1
        else Audited(case.first, f"{audit.title} in {case.scene}")
        for case, audit in plain.items()
    }


def answers(runs: Runs) -> Iterator[Finding]:
    for audit in list(audits(runs).values())[:MOST_AUDITS]:
        yield Finding.remark(audit.main_finding())

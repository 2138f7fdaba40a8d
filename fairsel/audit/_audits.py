"""The audits among a sweep's runs, each under a title that tells it from the others."""

from collections import Counter

from fairsel.audit._findings import Audited, is_audit
from fairsel.report._runs import Case, Runs

MOST_AUDITS = 12


def audits(runs: Runs) -> dict[Case, Audited]:
    cases = [case for case in runs.cases("classify") if is_audit(case.first)]
    plain = {case: Audited(case.first) for case in cases}
    uses = Counter(audit.title for audit in plain.values())
    return {
        case: audit
        if uses[audit.title] == 1
        else Audited(case.first, f"{audit.title} in {case.scene}")
        for case, audit in plain.items()
    }

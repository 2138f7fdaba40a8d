import pytest

from fairsel import prophet

RULES = {
    "fair_prophet": prophet.FairProphet,
    "fair_iid": prophet.FairIID,
    "sc": prophet.SC,
    "ehks": prophet.EHKS,
    "cfhov": prophet.CFHOV,
    "dp_fair": prophet.DPFair,
    "dp_published": prophet.DPPublished,
    "dp_optimal": prophet.DPOptimal,
}


@pytest.fixture(params=RULES)
def rule(request):
    """Each built-in rule."""
    return RULES[request.param]()


@pytest.fixture(params=[name for name in RULES if name not in ("fair_iid", "cfhov")])
def general_rule(request):
    """Each built-in rule that takes different distributions."""
    return RULES[request.param]()

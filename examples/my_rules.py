"""Rules to start your own from. Run one from this folder: algorithm._target_=my_rules.Patient"""

import math

from fairsel import prophet, secretary


class Patient(secretary.Rule):
    """After time `wait`, takes the first candidate who is the best so far of their group."""

    records_only = True

    def __init__(self, wait=0.5):
        self.wait = wait
        self.best = {}

    def offer(self, value, group, time):
        if value < self.best.get(group, -math.inf):
            return False
        self.best[group] = value
        return time > self.wait


class Counting(secretary.Rule):
    """Lets a `share` of each group pass, counted in heads, so it has to be shown everyone."""

    def __init__(self, share=0.5):
        self.share = share

    def start(self, problem, rng):
        self.to_pass = {group: self.share * size for group, size in problem.sizes.items()}
        self.best = dict.fromkeys(problem.sizes, -math.inf)

    def offer(self, value, group, time):
        self.to_pass[group] -= 1
        if value < self.best[group]:
            return False
        self.best[group] = value
        return self.to_pass[group] < 0


class TopShare(prophet.Rule):
    """For a prophet dataset: takes the first in the top `share` of their group's distribution."""

    def __init__(self, share=0.05):
        self.share = share

    def start(self, problem, rng):
        self.bars = {group: d.isf(self.share) for group, d in problem.distributions.items()}

    def offer(self, value, group, position):
        return value > self.bars[group]

# What the keys that several configs share mean, for --help, the report and docs/reference/.
# This file sets nothing. A meaning in a config's own _help_ takes the place of the one given
# here. After a change to either, run `make docs`.

dataset:
  - title: Your own file
    families: [secretary, prophet, classify, audit]
    keys:
      path: the CSV, TSV, Excel or Parquet file
      sheet: >-
        the workbook's sheet to read; null: the one visible sheet that has the columns
      decimal: the decimal mark of the file's numbers, which is point, comma or auto
      missing: >-
        more marks of a missing value, as [unknown,-99], or as {age:[0]} for one column

  - title: Groups
    families: [secretary, prophet, classify, audit]
    keys:
      group: the column that gives the groups, or a list of columns for their combinations
      edges: >-
        cuts a group column of numbers into ranges, each ending with its edge, as [30,40], or as
        {age:[30,40]} if there are several columns

  - title: Values
    families: [secretary, prophet]
    keys:
      value: the column of numbers that says how good each candidate is
      lower_is_better: whether the lowest value is the best

  - title: Secretary candidates
    families: [secretary]
    keys:
      sizes: the number of candidates in each group, as a list or by name
      p: >-
        for each group, the assumed chance that it holds the best candidate, and its target share
        of the picks: equal, proportional, a list in group order or a mapping by name
      ties: >-
        who ranks higher among equal values: the later row (row), or whoever data_seed draws
        (random)
      subsample: the part of each group that data_seed keeps
      shuffle: whether to deal the values to the groups at random, so that no group is better
      pool: >-
        how many rows data_seed draws as the candidates, with the groups in proportion; null: all

  - title: Prophet candidates
    families: [prophet]
    keys:
      n: the number of candidates
      sizes: >-
        the number of candidates of each group in a trial, as a list or by name; null: as many as
        the group has rows
      p: >-
        each group's target share of the picks: equal, proportional, a list in group order or a
        mapping by name
      order: >-
        the order of arrival: interleaved, grouped, random (drawn by data_seed), rows (a table's
        own order) or a list of group names
      atoms: >-
        what happens to a value that equals the threshold: split takes it with the chance that
        keeps the rule exact, and accept always takes it, as published
      samples: >-
        how many past scores of each group a rule gets in place of the distributions, drawn by
        data_seed; null: it knows the distributions

  - title: Seats and bounds
    families: [secretary, prophet]
    keys:
      seats: >-
        how many candidates to take; once it is set, the rules for many seats replace those for
        one; null: at most one
      floors: >-
        the fewest seats that each group must get, as counts or as shares such as 45%: a list in
        group order, a mapping by name, or one for all groups
      ceilings: the most seats that each group may get, in the same form as the floors
      fill: >-
        whether late candidates are seated against the rule's wish, so that no seat or floor
        stays unfilled

  - title: Scores and predictions
    families: [secretary]
    keys:
      score: a column that a rule sees in place of the value, while metrics use the value
      score_bias: >-
        multiplies what a rule sees: a list in group order, a mapping by name, or one number for all
      score_noise: >-
        the standard deviation of normal noise on what a rule sees, in the same form as score_bias
      shrink: whether noisy scores are drawn towards the mean, the noisier the further
      prediction: a column of predicted values, which a rule knows from the start
      prediction_error: >-
        makes predictions from the values, each off at random by up to this part of its value

  - title: Labels and features
    families: [classify, audit]
    keys:
      label: the column of true outcomes
      positive: >-
        the label that rates are about, or a list of them; null: the one that reads 1, true or
        yes, else the favourable one
      favourable: "the label that a person would want; null: the positive one"
      features: >-
        the columns that models learn from; null: every other column that does not just identify
        the rows
      drop: features to leave out
      weight: the column of sampling weights
      test_size: the part of each group that is held out, to judge the models on
      distance: >-
        multiplies the distance between two people; individual fairness lets their scores differ by
        that distance

  - title: Groups to compare
    families: [classify, audit]
    keys:
      groups: "the groups whose rows are kept; null: all"
      deprived: >-
        the group that a method sets out to help; null: the one with the lowest rate of
        favourable labels in training
      unknown: >-
        groups that are shown but set no gap or ratio; null: those with a name such as Unknown or
        Declined to state; []: none
      min_group: >-
        the size, as 30 or 2%, under which a group is shown but sets no gap or ratio; null: under
        10 people, or under both 30 and 2%; 0: compare all

  - title: Audits
    families: [audit]
    keys:
      reference: >-
        the group that the others are measured against; null: the one with the highest rate among
        those with at least 30 people and 2%
      count: the column that says how many people each row stands for
      applicants: in a table of counts, the column of how many applied
      selected: in a table of counts, the column of how many of those were selected
      within: >-
        the column of strata, such as the job, or a list of columns; people are then compared only
        with others of their stratum
      stages: a funnel's columns of decisions, in order, as [Screen,Interview,Offer]

  - title: Causal probes
    families: [classify]
    keys:
      probes: whether to measure how often a decision changes if only the person's group does
      graph: >-
        each numeric column's causes, as {income:[sex]}, to measure a change of group with all
        that follows from it
      confounding: >-
        strengths of a hidden cause to test the graph's result against, each as the part of the
        variance that it explains
      intervene: values to impose on everyone, as {income:50}, to measure their effect

  - title: Privacy
    families: [classify]
    keys:
      bounds: >-
        each numeric column's lowest and highest value, as {age:[18,80]}, which algorithm=private
        takes as public and clips to
      categories: >-
        each other column's possible values, as {sex:[female,male]}, which algorithm=private takes
        as public

algorithm:
  - title: Many seats
    keys:
      wait: "how long it only watches, as a part of the whole time; null: 1/e"
      rank: >-
        which of the early candidates sets the bar, where 1 is the best; null: chosen for the
        number of seats

  - title: Models
    keys:
      model: >-
        the ordinary model; for any other scikit-learn classifier, set algorithm.model._target_
      tuning_size: the part of the training rows that is held out for tuning

# What each study in sweeps/ is for.
studies:
  admissions: >-
    Admissions on UFRGS: 50 seats in pools of 1,000, by exam scores, with the floor for women swept
  alternative: A search on Adult for a fairer model that is as accurate as the ordinary one
  biased_scores: >-
    When a floor raises true value: one group's scores are scaled down (built-in data)
  paper: >-
    Every experiment of "Fairness and Bias in Online Selection" and of its replication, with
    verdicts
  paper_full: The same as paper, with all of Pokec too (a 570 MB download)
  pareto: Accuracy against each gap on COMPAS, with each standard method's own key swept
  past_scores: >-
    Fair rules that know only past scores: value and shares against their number (built-in data)
  pipeline: >-
    From scores to selection: each mitigation's scores feed each secretary rule
  predictions: >-
    Value against prediction error, for the rules that use predictions and one that does not
    (built-in data)
  privacy: >-
    What differential privacy costs each group: accuracy and errors against ε
  sa_seeds: How much of each secretary rule's result is the seed, and why (built-in data)
  sa_seeds_real: The question of sa_seeds on Bank, Pokec and UFRGS, each whole and subsampled
  thresholds: >-
    Success against the threshold of each secretary rule, with the optimum marked (built-in data)

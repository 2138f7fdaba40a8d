_help_:
  summary: >-
    Many seats: a quota for each group, and single_ref within it
  text: >-
    Divides the seats among the groups by the shares p. Within each group, it watches the early
    arrivals and then seats those who beat one of the best of them.
  keys:
    wait: >-
      how long it only watches, as a part of the whole time; null: chosen for the seats

_target_: fairsel.secretary.Quota

rank: null
wait: null

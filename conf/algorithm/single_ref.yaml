_help_:
  summary: >-
    Many seats: takes all who beat one early candidate
  text: >-
    Watches the early arrivals and takes one of the best of them as its bar. It then seats everyone
    above that bar, until the seats are full.
  keys:
    wait: >-
      how long it only watches, as a part of the whole time; null: chosen for the seats

_target_: fairsel.secretary.SingleRef

rank: null
wait: null

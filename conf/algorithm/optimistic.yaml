_help_:
  summary: >-
    Many seats: the bar rises as the seats fill
  text: >-
    Watches the early arrivals and remembers as many of the best as there are seats. It then seats
    whoever beats the weakest of those, and each seat filled raises the bar to the next.

_target_: fairsel.secretary.Optimistic

wait: null

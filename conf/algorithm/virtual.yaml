_help_:
  summary: >-
    Many seats: takes those who push an early candidate from the top
  text: >-
    Watches the early arrivals. It then seats a candidate who enters the best so far by pushing an
    early arrival out of them.

_target_: fairsel.secretary.Virtual

wait: null

"""The words of statistics that any page may use, for a reader who has none of it."""

from fairsel.stats import ALPHA

WORDS = {
    "seed": (
        "A number that fixes all the chance events of one run. Another seed repeats the "
        "experiment with other luck. A result is real if it holds whatever the seed."
    ),
    "data_seed": "The part of a seed's job that draws or splits the data.",
    "setting": "One algorithm on one dataset, with one choice of their options.",
    "95% interval": (
        "The range in which the true average probably lies. Ranges made in this way hold it 95 "
        "times in 100. In tables, it stands in brackets after the average."
    ),
    "standard deviation": "How far one seed's result typically lies from the average.",
    "SD": "Standard deviation: how far one seed's result typically lies from the average.",
    "variance": "The standard deviation squared. It can be shared out among its causes.",
    "standard error": "How far a figure typically errs because it rests on a sample.",
    "sampling noise": "The wobble in a figure that comes from counting a limited number of cases.",
    "exact": "Calculated by formula, and neither simulated nor approximated.",
    "order flips": "A seed ranks two algorithms the other way round from their averages.",
    "widest figure": "Of an algorithm's main figures, the one that the seed moves most.",
    "false alarm": "Finding an effect where there is none.",
    "median": "The middle value: half lie below it, and half above.",
    "p-value": (
        "How often luck alone would give a difference this large, if there were no real one. "
        f"Under {ALPHA} is taken as a sign of a real difference."
    ),
    "Holm's p": (
        "How often luck alone would give a difference this large, allowing for the number of "
        f"comparisons made. Under {ALPHA} is taken as a sign of a real difference."
    ),
}

"""Made-up names and sentences, varied enough that a search has something to do."""

from random import Random

SYLLABLES = "ab al an ar bel bor bran cal cor dal den dor el en far fen gal gor hal hol im jor kel lan lor mar mel nor ol pen quin ral ros sel tam tor ul val wen yar zel".split()  # noqa: E501, SIM905
SUFFIXES = ("Street", "Road", "Avenue", "Lane", "Drive", "Way", "Terrace")
_TRADES = ("Builders LLC", "Auto Body Inc.", "Realty Trust", "Paving Co.", "Cleaners", "Foods Inc.")
_STUFF = ("Suds", "White paint", "Motor oil", "Gray water", "Mud", "Grease", "Pool water", "Concrete washout", "Sewage")
_DOING = ("is running into", "was poured into", "has collected in", "keeps reaching", "was seen near")
_WHERE = ("the catch basin", "the gutter", "the ditch", "the brook", "the manhole at the corner", "the storm drain")
_WHEN = ("after every rain", "most mornings", "since the weekend", "at night", "when the shop closes", "today")
_DID = ("Spoke with", "Left a message for", "Met", "Wrote to", "Had a call from", "Walked the site with")
_SAID = (
    "who will look into it this week",
    "who says that a tenant is to blame",
    "who asked for a copy of the ordinance",
    "and took photographs of the outlet",
    "about cleaning the sump and replacing the filter bag",
    "who has hired a plumber for a dye test",
)


def surname(random: Random) -> str:
    return "".join(random.choices(SYLLABLES, k=3)).capitalize()


def person(random: Random) -> str:
    return f"{''.join(random.choices(SYLLABLES, k=2)).capitalize()} {surname(random)}"


def business(random: Random) -> str:
    return f"{surname(random)} {random.choice(_TRADES)}"


def summary(random: Random) -> str:
    return " ".join(map(random.choice, (_STUFF, _DOING, _WHERE, _WHEN))) + "."


def note(random: Random) -> str:
    return f"{random.choice(_DID)} {person(random)}, {random.choice(_SAID)}."


def phone(random: Random) -> str:
    return f"{random.randrange(200, 1000)}-555-01{random.randrange(100):02}"


def tracking(random: Random) -> str:
    return "0000 0000 " + " ".join(f"{random.randrange(10_000):04}" for _ in range(3))

"""Two editions of a rulebook."""

from copy import deepcopy
from datetime import date

from outfall import law
from outfall.law.explaining.comparing import revisions
from tests.conftest import read_rulebook


def test_only_the_words_that_differ_are_marked():
    old = read_rulebook("bolton-ct")
    new = deepcopy(old)
    new["clocks"]["appeal"]["cite"] = "99"
    new["defects"]["citation_premature"]["label"] = "Cited too soon"
    new["penalties"]["citation"]["tiers"] = [{"max": "250"}]
    # The readings after it are numbered anew, which changes no rule.
    first = next(iter(old["readings"].values()))
    new["readings"] = {"extra": first | {"label": "One more doubt"}} | new["readings"]
    found = revisions(law.parse_rulebook(old), law.parse_rulebook(new), {}, date(2026, 3, 2))
    marked = {
        (one.verb, one.entry.title): [
            [" ".join(words for words, differs in side if differs) for side in (passage.before, passage.after)]
            for passage in one.passages
        ]
        for one in found
    }
    assert marked == {
        ("added", "One more doubt"): [],
        ("changed", "Appeal the notice"): [["15(b).", "99."]],
        ("changed", "Cited too soon"): [["“The citation is premature”.", "“Cited too soon”."]],
        ("changed", "Fine by citation"): [["$100.00", "$250.00"]],
    }

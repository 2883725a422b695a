"""What would pass, laid out for a terminal."""

from collections.abc import Iterator

from outfall.cli.terminal import block
from outfall.law import words
from outfall.review import Review
from outfall.review.remedies import Remedy, unmatched


def remedies_text(review: Review, remedies: list[Remedy]) -> Iterator[str]:
    for finding in review.findings:
        if own := [one for one in remedies if one.finding == finding.id]:
            yield from ("", block(f"What would pass: {words.lower_first(finding.label)}", _lines(own)))
    if remedies:
        example = f"judgments: {{{remedies[0].finding}: {{in_letter: {remedies[0].id}}}}}"
        yield from ("", block("These are for the reviewer.", [f"To put one in the letter, add to the plan: {example}"]))
    if stale := unmatched(review, remedies):
        yield from ("", block("Not in the letter:", stale))


def _lines(remedies: list[Remedy]) -> Iterator[str]:
    for one in remedies:
        marks = ", ".join([one.id, *["provisional"] * one.provisional, *["in the letter"] * one.in_letter])
        yield " ".join(["-", one.text, *one.why, *(f"Caution: {text}" for text in one.cautions), f"[{marks}]"])

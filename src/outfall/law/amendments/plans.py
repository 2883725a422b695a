"""A plan is reviewed under the version in force on the day it was submitted."""

from datetime import date

from outfall.law.schema.amendments import InForce, said_pending
from outfall.law.schema.rulebook import Rulebook
from outfall.readers.parts import replaced


def for_plan(book: Rulebook, submitted: date | None, today: date) -> tuple[Rulebook, dict[str, str]]:
    """The rulebook for a plan, and the line that names the version of each amended standard, or of ``review``."""
    if (history := book.history) is None:
        return book, {}
    day = submitted or today
    book = history.on(day)
    standards, review = dict(book.standards), book.review
    lines = {name: history.said(("standards", name), day) for name in standards} | {
        "": history.said(("review", ""), day)
    }
    for version in history.after(day):
        for section, name in (
            version.changed if version.amendment.pending and version.amendment.effective <= today else ()
        ):
            if section == "review":
                review = version.book.review
            elif section != "standards":
                continue
            elif name in version.book.standards:
                standards[name] = version.book.standards[name]
            else:
                standards.pop(name, None)
            lines[name] = said_pending(version.amendment)
    book = replaced(book, standards=InForce(standards, history.every["standards"]), review=review)
    return book, {name: line for name, line in lines.items() if line}

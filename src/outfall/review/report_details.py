"""A plan's ``letter``: who sends the comments, to whom and when."""

import datetime

from outfall.readers.parts import Part


class LetterDetails(Part):
    to: str | tuple[str, ...] = ()
    """The addressee's lines. Without them the letter goes to the project's engineer, or else its applicant."""
    date: datetime.date | None = None
    reference: str = ""
    reviewer: str = ""
    reviewer_title: str = ""
    copies: str | tuple[str, ...] = ()
    remarks: str = ""
    """The reviewer's own closing paragraphs."""

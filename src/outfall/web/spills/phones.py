"""Phone numbers as people write them, and as a phone dials them."""

import re
from dataclasses import dataclass

_NUMBER = re.compile(
    r"(\+?[\d ().\-\u2010-\u2015]{1,60}?)[ ,]{0,9}(?:(?:x|ext\.?|extension) ?(\d{1,6}))?", re.I | re.ASCII
)


@dataclass(frozen=True)
class Phone:
    shown: str
    source: str = ""

    @property
    def link(self) -> str:
        """The ``tel:`` address, or nothing for text that is not one number. A comma pauses before an extension."""
        found = _NUMBER.fullmatch(self.shown)
        number = re.sub(r"[^\d+]", "", found[1]) if found else ""
        digits = len(number.lstrip("+"))
        if not found or not (digits in (3, 7) or 10 <= digits <= 15):
            return ""
        return f"tel:{number}" + (f",{found[2]}" if found[2] else "")

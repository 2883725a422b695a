"""What a check of one town found."""

from dataclasses import asdict, dataclass, field
from typing import Any

PARTS = {
    "log": "Entries in the log",
    "records": "Records sealed in the log",
    "files": "Stored files",
    "rulebooks": "Rulebooks",
    "index": "Cases and outfalls, in due dates and search",
}
MOST_LISTED = 200
"""For each part."""
ADVICE = (
    "Keep this list and every backup. A missing or altered file is mended by attaching the same file again. "
    "For anything else, whoever runs Outfall can find the original in a backup, and the town attorney should be told."
)


@dataclass(frozen=True)
class Problem:
    part: str
    text: str
    link: str = ""
    derived: bool = False
    """It is in something that can be made again from the records."""


@dataclass
class Report:
    town: str
    name: str
    entries: int = 0
    seal: str = ""
    """The hash of the log's last entry, which covers every entry before it."""
    noted_entry: int | None = None
    """The entry that has the seal which was noted earlier."""
    checked: dict[str, int] = field(default_factory=lambda: dict.fromkeys(PARTS, 0))
    found: dict[str, int] = field(default_factory=lambda: dict.fromkeys(PARTS, 0))
    problems: list[Problem] = field(default_factory=list)
    repairable: int = 0
    repaired: int = 0

    def add(self, part: str, text: str, link: str = "", *, derived: bool = False) -> None:
        self.found[part] += 1
        self.repairable += derived
        if self.found[part] <= MOST_LISTED:
            self.problems.append(Problem(part, text, link, derived))

    @property
    def whole(self) -> bool:
        return not any(self.found.values())

    @property
    def unlisted(self) -> int:
        return sum(self.found.values()) - len(self.problems)

    def plain(self) -> dict[str, Any]:
        return {"whole": self.whole, **asdict(self), "unlisted": self.unlisted}

"""The account put together, decisions first, and as plain text."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import date
from itertools import count
from textwrap import fill

from outfall.law import words
from outfall.law.explaining import calendars, decisions, flows, money, procedure, substance
from outfall.law.explaining.outline import Account, Chapter, Entry, Group, flattened
from outfall.law.explaining.phrases import Voice
from outfall.law.schema.rulebook import Rulebook

_PREFACE = (
    "This says what Outfall does under the town's ordinance, so that counsel can check it against the text. "
    "Who, when, how much and on what condition are put in words from the very rules that Outfall runs. "
    "Titles, reasons and notes are the rulebook's own. It is not the text of the law, and it is not legal advice.",
    "Parts 1 and 2 ask for decisions. The rest is for checking. The wording of letters is not included.",
)
_STEPS = (
    "Words in quotation marks name a step that staff record, something recorded about it, or another rule. "
    "As a time, a step means when it happened; of several, the first, unless the latest is named. "
    "A rule sees only the steps under the same notice, order or permit, and not those that are defective, "
    "late or merely presumed, unless it says so. A condition that turns on a fact not on record is not met. "
    "A deadline ends when the notice or order behind it is withdrawn or reversed. "
    "A defective step starts and meets nothing. A warning changes no result."
)


def account_of(rulebook: Rulebook, choices: Mapping[str, str], day: date, sha256: str) -> Account:
    """The rules in force on ``day``, under the readings that the town has chosen."""
    book = rulebook.on(day)
    voice = Voice(book, choices)
    parts: list[tuple[str, str, Iterable[Group]]] = [
        (
            "Readings to choose",
            "Where the text can be read in more than one way, the town chooses. Each result names the option used."
            if book.readings
            else "This rulebook leaves no reading to choose.",
            _alone(decisions.readings(voice)),
        ),
        ("Oddities, doubts and gaps", "", _alone(decisions.doubts(voice))),
        (
            "Amendments",
            "An earlier matter can still be governed by the text as it stood before.",
            _alone(decisions.amendments(rulebook, day)),
        ),
        (
            "The procedure in charts",
            "An arrow leads to a step from one that it follows, or that starts its deadline. "
            "A dashed box is a step that is taken only in some cases.",
            _alone(flows.charts(voice)),
        ),
        (
            "Officers, time and terms",
            "",
            _alone([decisions.officers(book), *calendars.counting(voice), *procedure.terms(voice)]),
        ),
        ("Deadlines, defects and warnings", _STEPS, procedure.by_topic(voice)),
        (
            "Penalties, costs and interest",
            "Outfall works out the range that the ordinance allows, for each violation, and imposes nothing itself. "
            "No day is counted twice under one penalty unless its rule says so.",
            _alone(money.money(voice)),
        ),
        ("What is forbidden, allowed and required", "", substance.conduct(voice)),
        ("Permits and standards for development", "", substance.development(voice)),
    ]
    chapters: list[Chapter] = []
    for title, intro, groups in parts:
        # The readings are always part 1, by which the other rules cite them.
        if (kept := [one for one in groups if one.entries]) or not chapters:
            chapters.append(Chapter(title, intro, tuple(_numbered(kept, len(chapters) + 1))))
    facts = (
        ("Ordinance in effect from", words.long_day(book.ordinance.effective)),
        ("Rules as they stand on", words.long_day(day)),
    )
    sign_off = (
        f"I have compared this account with the {book.ordinance.title} of the {book.town.name}. "
        "Apart from what I note below, it states the ordinance correctly, "
        "and I agree with the options in force in part 1. "
        "This applies only to the rulebook with the following fingerprint (SHA-256), which changes with any rule. "
        "A later choice of reading does not change it."
    )
    to_sign = ("Exceptions", "Name and title", "Signature", "Date")
    return Account(
        book.town.name, book.ordinance.title, day, facts, _PREFACE, tuple(chapters), sign_off, to_sign, sha256
    )


def _alone(entries: Iterable[Entry]) -> list[Group]:
    return [Group("", tuple(entries))]


def _numbered(groups: Iterable[Group], part: int) -> Iterator[Group]:
    numbers = count(1)
    for group in groups:
        yield Group(group.title, tuple(replace(one, number=f"{part}.{next(numbers)}") for one in group.entries))


def as_text(account: Account, width: int = 100) -> str:
    def wrapped(text: str, indent: str = "") -> str:
        hanging = " " * len(indent)
        return fill(text, width, initial_indent=indent, subsequent_indent=hanging, break_on_hyphens=False)

    facts = "\n".join(f"{label}: {value}" for label, value in account.facts)
    blocks = [f"Account of the rules: {account.town}\n{account.ordinance}\n{facts}", *map(wrapped, account.preface)]
    for number, chapter in enumerate(account.chapters, start=1):
        heading = f"Part {number}. {chapter.title}"
        blocks += [f"{heading}\n{'=' * len(heading)}", wrapped(chapter.intro)]
        for group in chapter.groups:
            blocks.append(f"{group.title}\n{'-' * len(group.title)}".strip())
            for one in group.entries:
                notes = "; ".join(filter(None, (one.kind, one.cite)))
                lines = (wrapped(text, f"{'  ' * (depth + 1)}- ") for depth, text in flattened(one.lines))
                blocks.append("\n".join([wrapped(one.title + f" [{notes}]" * bool(notes), f"{one.number} "), *lines]))
    blocks += ["Sign-off\n========", wrapped(account.sign_off), account.sha256]
    blocks += [f"{label}: {'_' * 40}" for label in account.to_sign]
    return "\n\n".join(filter(None, blocks))

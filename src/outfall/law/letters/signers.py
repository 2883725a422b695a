"""What stands under a letter's signature. It never gives the signer an office that they do not hold."""

import re
from dataclasses import dataclass
from datetime import date

from outfall.law import words
from outfall.law.schema.letters import LetterRule
from outfall.law.schema.noncompliance import Notice
from outfall.law.schema.rulebook import Rulebook


@dataclass(frozen=True)
class Signature:
    name: str
    lines: tuple[str, ...]
    caution: str = ""


def signature(book: Rulebook, rule: LetterRule | Notice, name: str, title: str, delegated_on: date | None) -> Signature:
    enforcer, delegate = book.titles.enforcer, book.titles.delegate
    if delegated_on:
        since = f"By written delegation dated {words.long_day(delegated_on)}"
        if delegate is None:
            return Signature(name, (*filter(None, [title]), f"For the {enforcer.title}", since))
        since += f" ({book.section(delegate.cite)})"
        return Signature(name, (*_without_repeats(title, delegate.title), since))
    if _plain(title) in map(_plain, (enforcer.title, *rule.signers)):
        return Signature(name, _without_repeats(title, enforcer.title))
    caution = (
        f"{name} signs {f'as {title}' if title else 'without a title'}, and no written delegation is on record. "
        f"The ordinance is enforced by the {enforcer.title} ({book.section(enforcer.cite)}), so the letter could be "
        "challenged. Give the date of the delegation, or name a signer who holds that office."
    )
    return Signature(name, (title,) if title else (), caution if name else "")


def _without_repeats(title: str, office: str) -> tuple[str, ...]:
    if _plain(office).startswith(_plain(title)):
        return (office,)
    return (title,) if _plain(office) in _plain(title) else (title, office)


def _plain(title: str) -> str:
    """Its words, each ending in a space so that only whole words match."""
    return "".join(f"{word} " for word in re.findall(r"\w+", title.casefold()))

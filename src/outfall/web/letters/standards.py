"""A town's own standard wording: reading it, and the actions that change it. Each change is a new version."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count

from django.db.models import QuerySet

from outfall import documents
from outfall.law import words
from outfall.law.letters.wording import Edit, Paragraph, Wording, blank_fault, wording_fault
from outfall.law.schema.letters import LetterRule
from outfall.law.values import reading_field
from outfall.readers.errors import InputError, quoted
from outfall.web.letters.models import TownWording
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.canonical import reference
from outfall.web.towns.log import log
from outfall.web.towns.models import LogEntry, Role, Town
from outfall.web.towns.records import EditConflict, check_text
from outfall.web.ui.forms import LONGEST_TEXT

LONGEST_HEADING = 100
_LEFT_OUT = "(left out)"


def in_force(town: Town, kind: str) -> tuple[Wording, int]:
    """The wording of a letter that the rulebook has, and its version. The rulebook's own is version 0."""
    row = TownWording.objects.filter(town=town, kind=kind).last()
    return wording_of(town.rules.letters[kind], row), row.version if row else 0


def latest_rows(town: Town) -> dict[str, TownWording]:
    return {row.kind: row for row in TownWording.objects.filter(town=town)}


def wording_of(rule: LetterRule, row: TownWording | None) -> Wording:
    if row is None:
        return Wording(rule)
    parts = {name: Edit(**edit) for name, edit in row.parts.items()}
    # PostgreSQL does not keep the order of keys.
    added = sorted(row.added.items(), key=lambda item: (len(item[0]), item[0]))
    return Wording(rule, parts, {name: Paragraph(**own) for name, own in added})


def changes_to(actor: Actor, kind: str) -> QuerySet[LogEntry]:
    rows = TownWording.objects.visible_to(actor).filter(kind=kind).only("pk")
    return LogEntry.objects.visible_to(actor).filter(subject__in=[reference(row) for row in rows]).order_by("-number")


def twins(town: Town, kind: str, part: str) -> list[tuple[str, str]]:
    """The letter and name of each part elsewhere that now reads the same, in the rulebook and for the town."""
    rows = latest_rows(town)
    wordings = {name: wording_of(rule, rows.get(name)) for name, rule in town.rules.letters.items()}
    own = wordings.pop(kind)
    return [
        (other, name)
        for other, wording in wordings.items()
        for name, passage in wording.rule.parts.items()
        if part in own.rule.parts
        and (passage.text, wording.standard(name)) == (own.rule.parts[part].text, own.standard(part))
    ]


def printable_text(text: str, longest: int = LONGEST_TEXT) -> str:
    """``text`` as it will be printed, so that nothing invisible passes for words."""
    check_text(text, longest)
    return documents.clean(text)


def with_part(wording: Wording, part: str, text: str | None) -> Wording:
    """``wording`` with the town's ``text`` for a part or, given None, the rulebook's. Saves nothing."""
    parts = {name: edit for name, edit in wording.parts.items() if name != part}
    if text is None:
        return replace(wording, parts=parts)
    if (passage := wording.rule.parts.get(part)) is None:
        raise InputError(f"This letter has no part {quoted(part)}.", field="part")
    with reading_field("text"):
        text = printable_text(text)
        if fault := blank_fault(wording.rule, text) or wording_fault(passage, text):
            raise InputError(fault)
    if text != documents.clean(passage.text):
        parts[part] = Edit(text, passage.text)
    return replace(wording, parts=parts)


def with_paragraph(wording: Wording, name: str, paragraph: Paragraph) -> Wording:
    """``wording`` with a paragraph of the town's own, added or replaced. Saves nothing."""
    with reading_field("heading"):
        heading = " ".join(printable_text(paragraph.heading, LONGEST_HEADING).split())
        if "[" in heading or "]" in heading:
            raise InputError("A heading cannot hold a blank. Put it in the wording below.")
    with reading_field("text"):
        text = printable_text(paragraph.text)
        if fault := blank_fault(wording.rule, text) if text else "Write the paragraph.":
            raise InputError(fault)
    if paragraph.after not in wording.rule.parts:
        raise InputError("Choose the part that it comes after.", field="after")
    return replace(wording, added={**wording.added, name: Paragraph(text, paragraph.after, heading)})


def new_name(town: Town, kind: str) -> str:
    """One that no paragraph has had, so that a draft's edit of a removed paragraph cannot pass to a new one."""
    used = names_used(town, kind)
    return next(name for number in count(1) if (name := f"town-{number}") not in used)


def names_used(town: Town, kind: str) -> set[str]:
    return {name for row in TownWording.objects.filter(town=town, kind=kind) for name in row.added}


@action(Role.COORDINATOR)
def set_part(
    actor: Actor, kind: str, part: str, text: str | None, *, version: int | None = None, everywhere: bool = False
) -> int:
    """Empty ``text`` leaves an optional part out, and None goes back to the rulebook's. Gives the letters changed.

    Saving wording that was flagged for review, even unchanged, says that it has been reviewed.
    """
    before = _current(actor, kind)
    others = twins(actor.town, kind, part) if everywhere else []
    if not _save(actor, kind, part, with_part(before, part, text), version):
        return 0
    for other, name in others:
        wording = _current(actor, other)
        try:
            _save(actor, other, name, with_part(wording, name, text), None)
        except InputError as error:
            cause = f"It does not fit the {words.lower_first(wording.rule.label)}, so nothing is saved. {error.message}"
            raise InputError(cause, field="everywhere") from None
    return 1 + len(dict(others))


@action(Role.COORDINATOR)
def set_paragraph(
    actor: Actor, kind: str, paragraph: Paragraph, *, name: str | None = None, version: int | None = None
) -> str:
    """Add a paragraph of the town's own, or change the one with this ``name``. Gives its name."""
    before, name = _current(actor, kind), name or new_name(actor.town, kind)
    if name in before.rule.parts:
        raise InputError("This is one of the rulebook's parts.", field="name")
    _save(actor, kind, name, with_paragraph(before, name, paragraph), version)
    return name


@action(Role.COORDINATOR)
def remove_paragraph(actor: Actor, kind: str, name: str, *, version: int | None = None) -> None:
    before = _current(actor, kind)
    added = {key: own for key, own in before.added.items() if key != name}
    _save(actor, kind, name, replace(before, added=added), version)


def _current(actor: Actor, kind: str) -> Wording:
    if kind not in actor.town.rules.letters:
        raise InputError(f"This town's ordinance has no letter {quoted(kind)}.", field="kind")
    return in_force(actor.town, kind)[0]


def _save(actor: Actor, kind: str, name: str, after: Wording, seen: int | None) -> bool:
    """Two people may change different parts of one letter at once. Only the same part is a conflict."""
    before, version = in_force(actor.town, kind)
    if _own(before, name) == _own(after, name):
        return False
    if seen not in (None, version):
        row = TownWording.objects.visible_to(actor).filter(kind=kind, version=seen).first()
        if _own(wording_of(before.rule, row), name) != _own(before, name):
            raise EditConflict(
                "Someone changed this wording after you opened it. Theirs is shown below. What you entered is kept "
                "and is not saved yet. Save it again to replace theirs.",
                version,
            )
    saved = TownWording.objects.create(
        town=actor.town, kind=kind, version=version + 1, parts=_stored(after.parts), added=_stored(after.added)
    )
    label = passage.label if (passage := (before.passages() | after.passages()).get(name)) else "A former part"
    old, new = _shown(before, name), _shown(after, name)
    summary = f'{_verb(before, after, name)} "{label}" in the {words.lower_first(before.rule.label)}.'
    changes = [{"label": label, "old": old, "new": new}] if old != new else []
    log(actor, "wording.changed", summary, saved, {"kind": kind, "part": name, "changes": changes})
    return True


def _own(wording: Wording, name: str) -> Edit | Paragraph | None:
    return wording.added.get(name) or wording.parts.get(name)


def _stored(rows: Mapping[str, Edit | Paragraph]) -> dict[str, dict[str, str]]:
    return {name: vars(row) for name, row in rows.items()}


def _shown(wording: Wording, name: str) -> str:
    return wording.standard(name) or _LEFT_OUT if _own(wording, name) or name in wording.rule.parts else ""


def _verb(before: Wording, after: Wording, name: str) -> str:
    old, new = _own(before, name), _own(after, name)
    if new is None:
        return "Went back to the rulebook's wording for" if name in after.rule.parts else "Removed"
    if isinstance(new, Paragraph):
        return "Changed" if old else "Added"
    if old and old.text == new.text:
        return "Reviewed and kept the town's wording for"
    return "Set the town's wording for" if new.text else "Left out"

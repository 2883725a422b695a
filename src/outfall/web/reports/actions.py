"""Answering a report's questions, and filing it."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal
from typing import Any
from uuid import uuid4

from outfall.law import words
from outfall.ms4.reports.frozen import differences, freeze
from outfall.ms4.reports.values import Figure, Narrative, Report, Row
from outfall.readers.errors import InputError
from outfall.web.files.actions import store
from outfall.web.reports.drafts import MEASURE, Draft
from outfall.web.reports.filings import FORMATS, filed_report, fingerprint, seal
from outfall.web.reports.models import Answer, FiledList, Filing
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action, unlocked
from outfall.web.towns.log import log
from outfall.web.towns.models import Role
from outfall.web.towns.records import EditConflict, check_text, save_checked

LARGEST = 10**12
NAMED = "This holds the name, phone number or e-mail address of someone who complained, and the report is public."


class NamesComplainant(InputError):
    """Staff may go on, since whoever once complained may also be the town's engineer."""


def _name(actor: Actor) -> str:
    return actor.user.name if actor.user else "the administrator"


def _figures(draft: Draft, *names: str) -> list[Figure]:
    """A record that comes just after they are counted shows in the report, as any later one does."""
    if not all(name in draft.outline.questions and draft.outline.questions[name].is_figure for name in names):
        raise InputError("This report has no such figure.")
    versions = tuple(own.version if (own := draft.own(name)) else 0 for name in names)
    return unlocked((names, versions), lambda: [draft.figure(name) for name in names])


def _narrative(draft: Draft, name: str) -> Narrative:
    if name not in draft.narratives:
        raise InputError("This is no longer in the report.")
    return draft.narratives[name]


def _check_public(draft: Draft, **texts: str) -> None:
    for field, text in texts.items():
        if text and draft.records.complainants.are_in(text):
            raise NamesComplainant(NAMED, field=field)


def _save(draft: Draft, name: str, version: int | None, event: str, said: str, **values: Any) -> Answer:
    """``version`` is that of the answer that the user saw: 0 if there was none, and None to pass over it."""
    actor = draft.actor
    row = draft.own(name) or Answer(town=actor.town, year=draft.year, question=name, version=0)
    if version not in (None, row.version):
        changed = f"{row.by} changed this after you opened the form. Yours is kept below, and is not saved yet."
        raise EditConflict(f"{changed} Compare it with the report, then save again.", row.version)
    vars(row).update(values, by=_name(actor), on=actor.today, version=row.version + 1)
    save_checked(actor, row)
    log(actor, f"report.{event}", f"Annual report for {draft.label}: {said}", row, {"question": name, **values})
    return row


@action(Role.COORDINATOR)
def override(
    actor: Actor, year: int, name: str, *, value: float | Decimal, reason: str, version: int = 0, anyway: bool = False
) -> Answer:
    [figure] = _figures(draft := Draft(actor, year), name)
    if not 0 <= value < LARGEST:
        raise InputError(f"Give a number from 0 to {LARGEST - 1:,}.", field="value")
    if not figure.unit and value != int(value):
        raise InputError("This is a count, so give a whole number.", field="value")
    if not reason.strip():
        raise InputError("Say why the records do not give the right figure.", field="reason")
    if not anyway:
        _check_public(draft, reason=reason)
    value = round(float(value), 2)
    said = f"overrode “{figure.ask}” with {figure.in_words(value)}."
    return _save(draft, name, version, "overridden", said, value=value, reason=reason.strip(), computed=figure.computed)


@action(Role.COORDINATOR)
def use_records(actor: Actor, year: int, name: str) -> None:
    """Takes back an override or a confirmed zero."""
    [figure] = _figures(draft := Draft(actor, year), name)
    if figure.entered is not None:
        _save(draft, name, None, "restored", f"went back to the records for “{figure.ask}”.", value=None, reason="")


@action(Role.COORDINATOR)
def confirm(actor: Actor, year: int, *, zeros: Collection[str] = (), reviewed: Collection[str] = ()) -> int:
    """Says that some figures are truly zero, and that some of last year's words still hold."""
    draft = Draft(actor, year)
    if not zeros and not reviewed:
        raise InputError("Tick what you can confirm.")
    for figure in _figures(draft, *dict.fromkeys(zeros)):
        if figure.state not in ("nothing", "zero"):
            raise InputError(f"“{figure.ask}” now stands at {figure.shown}, so nothing was confirmed.")
        if figure.records:
            raise InputError(f"“{figure.ask}” has records that give no amount. Override it, with a reason.")
        _save(draft, figure.id, None, "zero", f"confirmed that “{figure.ask}” is zero.", value=0, reason="")
    for told in (_narrative(draft, name) for name in dict.fromkeys(reviewed)):
        kept = {"text": told.text, "goal": told.goal, "responsible": told.responsible}
        measure = told.ask if told.is_measure else ""
        _save(draft, told.id, None, "reviewed", f"reviewed “{told.ask}”.", measure=measure, **kept)
    return len(zeros) + len(reviewed)


@action(Role.COORDINATOR)
def write(actor: Actor, year: int, name: str, *, text: str, version: int = 0, anyway: bool = False) -> Answer:
    told = _narrative(draft := Draft(actor, year), name)
    if not anyway:
        _check_public(draft, text=text)
    return _save(draft, name, version, "written", f"wrote “{told.ask}”.", text=text.strip())


@action(Role.COORDINATOR)
def set_measure(
    actor: Actor,
    year: int,
    name: str | None,
    *,
    measure: str,
    goal: str = "",
    text: str = "",
    responsible: str = "",
    version: int = 0,
    anyway: bool = False,
) -> Answer:
    """Without a ``name`` it adds a row. ``text`` is its status."""
    draft = Draft(actor, year)
    if not (_narrative(draft, name).is_measure if name else any(one.measures for one in draft.outline.topics)):
        raise InputError("This report has no such table of measures.")
    if not measure.strip():
        raise InputError("Name the measure.", field="measure")
    texts = {"measure": measure.strip(), "goal": goal.strip(), "text": text.strip(), "responsible": responsible.strip()}
    if not anyway:
        _check_public(draft, **texts)
    said = f"wrote the measure “{texts['measure']}”."
    return _save(draft, name or f"{MEASURE}{uuid4().hex[:12]}", version, "written", said, **texts)


@action(Role.COORDINATOR)
def drop_measure(actor: Actor, year: int, name: str) -> None:
    """From this year on. Earlier years keep it."""
    if not (told := _narrative(draft := Draft(actor, year), name)).is_measure:
        raise InputError("Only a measure can be taken out.")
    _save(draft, name, None, "dropped", f"took out the measure “{told.ask}”.", dropped=True)


def file_report(actor: Actor, year: int, *, seen: str, reason: str = "", unfinished: bool = False) -> Filing:
    """Freezes the report whose fingerprint was ``seen``. A further filing for a year amends it, for a ``reason``."""
    actor.require(Role.COORDINATOR)
    draft = Draft(actor, year)
    if actor.today <= draft.span[1]:
        raise InputError(f"The year is not over. It can be filed from {words.day(draft.span[1] + timedelta(1))}.")
    report, last = draft.report(), Filing.objects.visible_to(actor).filter(year=year).last()
    if seen != fingerprint(report):
        raise InputError("The report changed after you opened this page, so it was not filed. Read it again.")
    if last and not any(differences(filed_report(last), report)):
        raise InputError("Nothing differs from the report as it was filed, so there is nothing to amend.")
    if last and not reason.strip():
        raise InputError("Say why the report is amended.", field="reason")
    check_text(reason := reason.strip() if last else "", 2000, "reason")
    _check_public(draft, reason=reason)
    if report.unanswered and not unfinished:
        left = words.count(len(report.unanswered), "question")
        raise InputError(f"Answer the {left} still open, or tick this to file it as it is.", field="unfinished")
    report = replace(report, filing=last.number + 1 if last else 1, filed_by=_name(actor), amended_because=reason)
    del draft  # What it read from a large town would crowd out the files.
    # Writing is slow, so it is done before the town is locked.
    contents = {end: one.render(report) for end, one in FORMATS.items()}
    lists = {name: one.rows for name, one in report.figures.items() if one.rows}
    facts = {"report": seen, "kept": seal(freeze(report), lists)}
    return _keep(actor.once(actor.key, [year, seen, reason]), report, facts, contents, lists)


@action(Role.COORDINATOR)
def _keep(
    actor: Actor, report: Report, facts: dict[str, str], contents: dict[str, bytes], lists: dict[str, Sequence[Row]]
) -> Filing:
    if Filing.objects.visible_to(actor).filter(year=report.year, number=report.filing).exists():
        raise InputError("Someone else has just filed this report. Read theirs before you amend it.")
    files = {end: store(actor, content, f"{report.file_stem}.{end}") for end, content in contents.items()}
    filing = Filing(town=actor.town, year=report.year, number=report.filing, report=freeze(report), **files)
    filing.first_day, filing.last_day, filing.reason = report.first_day, report.last_day, report.amended_because
    filing.filed_at, filing.filed_by = actor.now, actor.user
    save_checked(actor, filing)
    for name, rows in lists.items():
        FiledList.objects.create(town=actor.town, filing=filing, question=name, rows=freeze(rows))
    said = f"Filed {'an amended' if report.filing > 1 else 'the'} annual report for {report.label}."
    hashes = {end: one.sha256 for end, one in files.items()}
    log(actor, "report.filed", said, filing, {**facts, "reason": filing.reason, "files": hashes})
    return filing

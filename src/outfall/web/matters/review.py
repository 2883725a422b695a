"""Trying a change on a case's dockets before it is saved."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from outfall.law import Docket, Event, words
from outfall.law.docket import TIME_NEEDED, compute_figures
from outfall.law.overfining import is_asked_ahead
from outfall.law.schema.permits import NEW_OWNER
from outfall.law.timeline import comes_after
from outfall.law.values import Moment
from outfall.readers.errors import InputError
from outfall.web.matters import cautions
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.models import Entry, Party


@dataclass(frozen=True)
class Finding:
    """A defect, or a lesser warning."""

    key: str
    is_defect: bool
    label: str
    section: str
    why: tuple[str, ...]
    remedy: str = ""
    stands_from: Moment | None = None
    event: str | None = None
    party: Party | None = None
    id: str = ""


class WouldNotStand(InputError):
    """A change has findings that the user has not been shown, or a defect for which they gave no reason."""

    def __init__(self, findings: Sequence[Finding], *, lacks_reason: bool = False) -> None:
        labels = words.listing(dict.fromkeys(words.lower_first(finding.label) for finding in findings))
        if lacks_reason:
            super().__init__("Say why it is being recorded although it would not stand.", field="reason")
        else:
            super().__init__(f"This is not saved yet: {labels}.")
        self.findings = list(findings)


class StepError(InputError):
    """A step that cannot be used. ``index`` says which of several it is."""

    def __init__(self, message: str, field: str | None, index: int) -> None:
        super().__init__(message, field=field)
        self.index = index


def findings_in(dossier: Dossier, party: Party | None, docket: Docket) -> Iterator[Finding]:
    section = dossier.book.section
    for defect in docket.defects:
        key = f"{party and party.person_id}:{defect.id}:{defect.event}"
        facts = (defect.label, section(defect.cite), defect.why, defect.remedy, defect.stands_from, defect.event)
        yield Finding(key, True, *facts, party, defect.id)
    for warning in docket.warnings:
        if warning.kind != "mail":
            key = f"{party and party.person_id}:{warning.id}:{warning.event}"
            facts = (warning.label, section(warning.cite), warning.why, "", None, warning.event)
            yield Finding(key, False, *facts, party, warning.id)


def try_out(
    dossier: Dossier, added: Sequence[tuple[Party | None, Event]], as_of: Moment, without: Entry | None = None
) -> list[Finding]:
    """What the change would newly make defective or doubtful, for any party. An event without a party is everyone's."""
    if buyer := next((party for party, event in added if event.name == NEW_OWNER), None):
        dossier = dossier.held_by(buyer)
    places = {event.id: index for index, (_, event) in enumerate(added)}
    found: dict[str, Finding] = {}
    tried = []
    for party in dossier.sides:
        own = [event for whose, event in added if whose is None or dossier.same_party(whose, party)]
        if not own and without not in dossier.steps_of(party):
            continue
        case, before = dossier.case_for(party, own, without), dossier.figures(party, as_of)
        try:
            after = compute_figures(dossier.book, case, as_of)
        except InputError:
            raise StepError(_out_of_turn(dossier, case.events), "at", 0) from None
        known = {finding.key for finding in findings_in(dossier, party, before)}
        for finding in findings_in(dossier, party, after):
            if finding.id == TIME_NEEDED and finding.event in places:
                raise StepError(finding.why[-1], "at", places[finding.event])
            if finding.key not in known and not (is_asked_ahead(finding.id) and finding.event in places):
                found[finding.key] = finding
        doubts = [*cautions.about_new_steps(dossier, own, case.events, before)]
        doubts += cautions.about_hearings(dossier.book, case, own)
        doubts += cautions.about_striking(dossier, without, case.events) if without and not added else ()
        tried.append((doubts, cautions.about_money(dossier.book, case, own, before, after) if own else []))
    # A payment of shared costs is too much only if it is too much for every party.
    doubts = [one for steps, money in tried for one in (*steps, *(money if all(each for _, each in tried) else ()))]
    for one in sorted(doubts, key=lambda one: bool(one.why)):
        if not any(other.is_defect and one.event in (None, other.event) for other in found.values()):
            key = f"{one.id}:{one.event}"
            found[key] = Finding(key, False, one.label, "", one.why, event=one.event, id=one.id)
    return sorted(found.values(), key=lambda finding: not finding.is_defect)


def require_consent(findings: Sequence[Finding], acknowledged: Collection[str], reason: str) -> None:
    """Staff may record anything, but only once they have seen what is wrong with it."""
    if any(finding.key not in acknowledged for finding in findings):
        raise WouldNotStand(findings)
    if any(finding.is_defect for finding in findings) and not reason.strip():
        raise WouldNotStand(findings, lacks_reason=True)


def _out_of_turn(dossier: Dossier, events: Sequence[Event]) -> str:
    """Names the two steps of which the later would come first."""
    by_id = {event.id: event for event in events}
    pairs = ((event, by_id[event.answers]) for event in events if event.answers)
    for event, answered in pairs:
        if comes_after(answered.at, event.at):
            first, second = (words.lower_first(one.describe(dossier.book)) for one in (answered, event))
            said = ("These are out of order", f"This must come first: {first}", f"Only then: {second}")
            return " ".join(map(words.sentence, said))
    return "These steps cannot answer each other."

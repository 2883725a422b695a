"""A case arranged for its page: each party's docket with its buttons, and the timeline."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from urllib.parse import urlencode

from outfall.law import Docket, Rulebook
from outfall.law.results import WAITING, Clock, Penalty
from outfall.law.schema import spills
from outfall.law.timeline import start_of
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.models import Entry, Matter, Party
from outfall.web.matters.review import Finding, findings_in
from outfall.web.matters.steps import role_for, role_to_mend
from outfall.web.towns.access import Actor
from outfall.web.ui.addresses import address

MOST_BUTTONS = 5


@dataclass(frozen=True)
class Button:
    label: str
    url: str

    def answering(self, origin: str) -> "Button":
        """For a step that belongs under that earlier one."""
        return Button(self.label, f"{self.url}{'&' if '?' in self.url else '?'}{urlencode({'answers': origin})}")


@dataclass(frozen=True)
class Side:
    """One party's part of the page, or the place's while there is no party."""

    party: Party | None
    docket: Docket
    findings: list[Finding]
    redone: list[Finding]
    """Defects of steps that were then taken again properly."""
    mail: list[str]
    buttons: list[Button]
    penalties: tuple[Penalty, ...]
    waiting: list[Clock]
    past: list[Clock]
    priors: list[date]


@dataclass
class Line:
    """An entry on the timeline."""

    entry: Entry
    party: Party | None
    case: Matter | None
    """Set when it was recorded on a case that was merged into this one."""
    mended_by: Entry | None
    can_mend: bool
    details: list[tuple[str, str]] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)


def step_button(
    actor: Actor, matter: Matter, name: str, party: Party | None, values: Mapping[str, str] | None = None
) -> Button:
    """A step that has a letter is taken by writing it. ``values`` are fields that are already settled."""
    book, where = actor.town.rules, [actor.town.slug, matter.pk]
    letters = letters_for(book, name, values) if actor.can_coordinate else []
    if len(letters) > 1 and party:
        url = f"{address('letters:choose', *where, party.pk)}?event={name}"
    elif letters and party:
        url = address("letters:write", *where, party.pk, letters[0])
    elif party or book.events[name].of_place:
        query = urlencode({**({"party": party.pk} if party else {}), **(values or {})})
        url = address("matters:step", *where, name) + (f"?{query}" if query else "")
    else:
        url = f"{address('matters:add_party', *where)}?{urlencode({'then': name})}"
    return Button(book.events[name].action, url)


def letters_for(book: Rulebook, name: str, values: Mapping[str, str] | None = None) -> list[str]:
    """The letters that record such a step."""
    return [
        kind
        for kind, letter in book.letters.items()
        if name in (letter.event, letter.also)
        and all(letter.fixed.get(key, value) == value for key, value in (values or {}).items())
    ]


def sides(actor: Actor, dossier: Dossier) -> list[Side]:
    return [_side(actor, dossier, party, docket) for party, docket in dossier.dockets(actor.now)]


def penalties_shown(dossier: Dossier, party: Party | None, docket: Docket) -> tuple[Penalty, ...]:
    """A closed case counts no further than its closing, and one without a violation not at all."""
    matter = dossier.matter
    if matter.outcome == Matter.Outcome.NO_VIOLATION:
        return ()
    if matter.closed_on and any(penalty.running for penalty in docket.penalties):
        return dossier.docket(party, matter.closed_on).penalties
    return docket.penalties


def _side(actor: Actor, dossier: Dossier, party: Party | None, docket: Docket) -> Side:
    allowed = [name for name in docket.next if dossier.matter.is_open and actor.role >= role_for(dossier.book, name)]
    # Withdrawing is always possible and seldom meant, so it waits under "All steps".
    allowed = [name for name in allowed if dossier.book.events[name].annuls is not True]
    # The town's response to a spill has a panel of its own.
    allowed = [name for name in allowed if name not in spills.OF_PLACE]
    clocks = [clock for clock in docket.clocks if not spills.of_the_spill(dossier.book, clock.id)]
    findings = list(findings_in(dossier, party, docket))
    redone = _redone(dossier, party, findings)
    buttons = [
        step_button(actor, dossier.matter, name, party)
        for name in _duty_first(dossier.book, docket, in_turn(dossier.book, docket, allowed))[:MOST_BUTTONS]
    ]
    waiting = [clock for clock in clocks if clock.status in WAITING]
    waiting.sort(key=_urgency)
    return Side(
        party,
        docket,
        findings=[finding for finding in findings if finding not in redone],
        redone=redone,
        mail=list(dict.fromkeys(f"{one.label}. {one.why[1]}" for one in docket.warnings if one.kind == "mail")),
        buttons=buttons,
        penalties=penalties_shown(dossier, party, docket),
        waiting=waiting,
        past=[clock for clock in clocks if clock.status not in WAITING],
        priors=list(dossier.case_for(party).prior_offenses),
    )


def _urgency(clock: Clock) -> tuple[bool, str]:
    """By date. What has none comes last, unless it is due at once."""
    return clock.due is None and clock.status != "overdue", clock.due.isoformat() + "~" if clock.due else ""


def in_turn(book: Rulebook, docket: Docket, names: list[str]) -> list[str]:
    """The docket puts duties first. Within a proceeding its own order governs: a hearing is scheduled, then held."""
    for track in (one for one in docket.tracks if not one.ended):
        stages = (one for one in book.tracks[track.id].stages.values() if not one.optional)
        # An appeal that is still offered would be of something else, and is no step of this one.
        needed = dict.fromkeys(
            one.step.event[0] for one in stages if not (one.opens and _uses_a_right(book, one.step.event[0]))
        )
        own = [name for name in needed if name in names and not book.events[name].of_place]
        turns = [name for name in own if book.events[name].suggest or book.met_by(name)]
        groups = (turns[: turns.index(name) + 1] if name in turns else [name] for name in names)
        names = list(dict.fromkeys(name for group in groups for name in group))
    return names


def _uses_a_right(book: Rulebook, event: str) -> bool:
    return any(book.every("clocks")[name].kind == "right" for name in book.met_by(event))


def _duty_first(book: Rulebook, docket: Docket, names: list[str]) -> list[str]:
    """What a respondent must do is likelier than an appeal that they may bring, even where that ends sooner."""
    kinds = {clock.id: clock.kind for clock in docket.clocks if clock.awaited and clock.party != "town"}
    met = [{kinds[clock] for clock in book.met_by(name) if clock in kinds} for name in names[:2]]
    return [names[1], names[0], *names[2:]] if met == [{"right"}, {"duty"}] else names


def _redone(dossier: Dossier, party: Party | None, findings: list[Finding]) -> list[Finding]:
    faulty = {finding.event for finding in findings if finding.is_defect or finding.id == "follows_defect"}
    steps = {str(step.origin): step for step in dossier.steps_of(party) if not step.history}
    sound = [step for origin, step in steps.items() if origin not in faulty]
    return [
        finding
        for finding in findings
        if finding.event in faulty
        and (step := steps.get(finding.event or ""))
        and any(one.name == step.name and _place(dossier, one) > _place(dossier, step) for one in sound)
    ]


def timeline(actor: Actor, dossier: Dossier, findings: list[Finding]) -> list[Line]:
    """Latest first. A striking-out shows on the entry that it struck."""
    lines = []
    for entry in sorted(dossier.entries, key=lambda entry: _place(dossier, entry), reverse=True):
        if entry.kind == Entry.Kind.STRIKE or (entry.name == "merged" and entry.matter_id != dossier.matter.pk):
            continue
        mended_by, role = dossier.superseded.get(entry.pk), role_to_mend(actor, entry)
        writable = dossier.matter.is_open if entry.kind == Entry.Kind.STEP else not dossier.matter.merged_into_id
        case = next(one for one in dossier.family if one.pk == entry.matter_id)
        can_mend = writable and mended_by is None and role is not None and actor.role >= role
        line = Line(entry, dossier.party_of(entry), None if case == dossier.matter else case, mended_by, can_mend)
        if entry.kind == Entry.Kind.STEP:
            line.details = dossier.event(entry).details(dossier.book)
            own = {one.label: one for one in findings if one.is_defect and one.event == str(entry.origin)}
            line.findings = [] if mended_by else list(own.values())
        lines.append(line)
    return lines


def _place(dossier: Dossier, entry: Entry) -> tuple[datetime, int, datetime, int]:
    """A step without a time goes behind the steps of its day that come before it in the procedure, as in the engine."""
    rank = dossier.book.procedure.index(entry.name) if entry.kind == Entry.Kind.STEP else -1
    at = entry.happened_at
    if at is None:
        before = [
            other.happened_at
            for other in dossier.entries
            if other.happened_at
            and other.happened_on == entry.happened_on
            and other.happened_at <= dossier.first_recorded(entry)
            and (other.name == "opened" if rank < 0 else _precedes(dossier, other, entry, rank))
        ]
        at = max(before, default=start_of(entry.happened_on, dossier.book.zone))
    elif entry.name == "opened":  # Steps are timed to the minute.
        at = at.replace(second=0, microsecond=0)
    return at, rank, entry.recorded_at, entry.number


def _precedes(dossier: Dossier, other: Entry, entry: Entry, rank: int) -> bool:
    if other.kind == Entry.Kind.STEP:
        return dossier.book.procedure.index(other.name) <= rank
    return other.recorded_at <= entry.recorded_at

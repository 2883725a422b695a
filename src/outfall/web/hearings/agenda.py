"""Every hearing in the town that is not over, soonest first."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime

from outfall.law import Rulebook
from outfall.law.hearings import Hearing, pending_hearings
from outfall.law.schema.hearings import DATE, PLACE
from outfall.law.timeline import end_of
from outfall.law.values import day_of
from outfall.web.matters import layout
from outfall.web.matters.dockets import Dossier, Law
from outfall.web.matters.index import refresh
from outfall.web.matters.models import Matter, Party, Proceeding
from outfall.web.matters.steps import role_for
from outfall.web.towns.access import Actor

_NEVER = datetime.max.replace(tzinfo=UTC)


@dataclass(frozen=True)
class Item:
    hearing: Hearing
    matter: Matter
    party: Party
    opened: str
    latest: str
    """The labels of the step that opened it, and of the last one if that is another."""
    details: list[tuple[str, str]]
    unrecorded: bool
    """Whether its day is over and nothing says that it took place."""
    buttons: list[layout.Button]


def agenda(actor: Actor) -> list[Item]:
    """The index says which parties have such a proceeding under way, so no other case is read."""
    refresh(actor.town, actor.now)
    law = Law.of(actor.town)
    tracks = {rule.track for rule in law.rulebook.hearings.values()}
    rows = Proceeding.objects.visible_to(actor).filter(ended=False, track__in=tracks, party__isnull=False)
    sides = set(rows.values_list("matter", "party"))
    items = [
        item
        for dossier in Dossier.each(actor.town, Matter.objects.filter(pk__in=rows.values("matter")), law)
        for party in dossier.parties
        if (dossier.matter.pk, party.pk) in sides
        for item in _items(actor, dossier, party)
    ]
    return sorted(items, key=lambda item: _order(law.rulebook, item))


def _order(book: Rulebook, item: Item) -> tuple[datetime, datetime, int, int]:
    hearing = item.hearing
    soonest = hearing.at or hearing.due
    ends = end_of(soonest, book.zone) if soonest else _NEVER
    return ends, end_of(hearing.latest.at, book.zone), item.matter.pk, item.party.pk


def _items(actor: Actor, dossier: Dossier, party: Party) -> Iterator[Item]:
    book = dossier.book
    for hearing in pending_hearings(book, dossier.case_for(party), actor.now):
        opening, latest = hearing.opening, hearing.latest
        fields = {name: rule for name, rule in book.events[opening.name].fields.items() if name not in (DATE, PLACE)}
        yield Item(
            hearing,
            dossier.matter,
            party,
            opened=book.events[opening.name].label,
            latest="" if latest is opening else book.events[latest.name].label,
            details=[(rule.label, text) for name, rule in fields.items() if (text := opening.shown(book, name))],
            unrecorded=bool(hearing.at and day_of(hearing.at) < actor.today),
            buttons=list(_buttons(actor, dossier, party, hearing)),
        )


def _buttons(actor: Actor, dossier: Dossier, party: Party, hearing: Hearing) -> Iterator[layout.Button]:
    """A hearing can be recorded only once its day has come. Until then its notice is what is wanted."""
    wanted = [] if hearing.at and day_of(hearing.at) > actor.today else [(hearing.phase.next, hearing.follows)]
    if hearing.phase.notice and not hearing.notice:
        wanted.append((hearing.phase.notice, hearing.latest))
    track = hearing.rule.track
    labels = {stage.step.event[0]: stage.action for stage in dossier.book.tracks[track].stages.values()}
    for name, follows in wanted:
        if actor.role >= role_for(dossier.book, name):
            button = layout.step_button(actor, dossier.matter, name, party, {"track": track})
            yield layout.Button(labels.get(name) or button.label, button.url).answering(follows.id or "")

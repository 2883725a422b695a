"""The changes to a search for a source."""

from django.shortcuts import get_object_or_404

from outfall.law import words
from outfall.readers.errors import InputError
from outfall.web.assets.models import Asset, Parcel, Pipe
from outfall.web.assets.owners import listed_owners, take_owners, take_parcel
from outfall.web.maps.actions import move_case_to, open_case_on
from outfall.web.matters import journal
from outfall.web.matters.actions import add_note
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.models import Matter, Party
from outfall.web.matters.parties import add_party
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.log import log
from outfall.web.towns.models import Role
from outfall.web.towns.records import save_checked
from outfall.web.tracing.models import Look, Search
from outfall.web.tracing.traces import trace_from


def find_search(actor: Actor, pk: int) -> Search:
    return get_object_or_404(Search.objects.visible_to(actor).select_related("town", "start", "matter"), pk=pk)


@action(Role.INSPECTOR)
def start_search(
    actor: Actor, start: Asset, *, sought: str = "", matter: Matter | None = None, included: list[str] | None = None
) -> Search:
    start = get_object_or_404(Asset.objects.visible_to(actor), pk=start.pk)
    search = Search(town=actor.town, start=start, sought=sought, included=included or [], started_on=actor.today)
    search.matter = matter and journal.current(actor, matter)
    save_checked(actor, search)
    summary = words.sentence(f"Began a search for the source of a discharge at {words.lower_first(str(start))}")
    log(actor, "search.started", summary, search, {"sought": sought, "matter": matter, "included": search.included})
    return search


@action(Role.INSPECTOR)
def edit_search(actor: Actor, search: Search, *, sought: str, matter: Matter | None) -> Search:
    search = _under_way(actor, search)
    search.sought, search.matter = sought, matter and journal.current(actor, matter, closed_too=True)
    save_checked(actor, search)
    log(
        actor,
        "search.edited",
        words.sentence(f"Edited the {_called(search)}"),
        search,
        {"sought": sought, "matter": matter},
    )
    return search


@action(Role.INSPECTOR)
def record_look(actor: Actor, search: Search, *, asset: Asset, result: str, pipe: Pipe | None = None) -> Look:
    search = _under_way(actor, search)
    node = trace_from(actor, search.start, search.included).node_of(asset.pk)
    if not node:
        raise InputError(f"{asset} does not drain to {words.lower_first(str(search.start))} by any pipe on the map.")
    if asset == search.start and result != Look.Result.SEEN:
        raise InputError("The search began here. If the discharge has stopped, wait for it or end the search.")
    if pipe and (result != Look.Result.SEEN or pipe.pk not in {link.pipe.key for link in node.inflows if link.pipe}):
        raise InputError(f"{pipe} does not bring a discharge to {words.lower_first(str(asset))}.")
    look = Look(town=actor.town, search=search, asset=asset, result=result, pipe=pipe, at=actor.now, by=actor.user)
    save_checked(actor, look)
    log(actor, "search.looked", words.sentence(str(look)), search, {"asset": asset, "result": result, "pipe": pipe})
    return look


@action(Role.INSPECTOR)
def withdraw_look(actor: Actor, look: Look) -> Look:
    look = get_object_or_404(Look.objects.visible_to(actor), pk=look.pk)
    search = _under_way(actor, look.search)
    if not look.withdrawn:
        look.withdrawn = True
        look.save(update_fields=["withdrawn"])
        log(actor, "search.withdrawn", words.sentence(f"Withdrew as a mistake: {look}"), search, {"look": look})
    return look


@action(Role.INSPECTOR)
def set_included(actor: Actor, search: Search, *, end: str, included: bool) -> Search:
    """Take what lies across a gap to be connected, or stop doing so. The map itself is not changed."""
    search = _under_way(actor, search)
    if included != (end in search.included):
        search.included = sorted(set(search.included) ^ {end})
        save_checked(actor, search)
        summary = f"{'Included' if included else 'Left out'} a possibly connected piece in the {_called(search)}"
        log(actor, "search.included", words.sentence(summary), search, {"end": end, "included": included})
    return search


@action(Role.INSPECTOR)
def end_search(actor: Actor, search: Search, *, conclusion: str) -> Search:
    """Its findings go on the record of its case."""
    search = _under_way(actor, search)
    search.ended_on, search.conclusion = actor.today, conclusion
    save_checked(actor, search)
    summary = words.sentence(f"Ended the {_called(search)}: {conclusion}")
    log(actor, "search.ended", summary, search, {"conclusion": conclusion})
    if matter := case_of(search):
        looks = search.looks.filter(withdrawn=False).select_related("asset", "pipe")
        lines = [f"{words.when(look.at.astimezone(actor.town.zone))}: {look}." for look in looks]
        add_note(actor, matter, note="\n".join([summary, *lines]))
    return search


@action(Role.INSPECTOR)
def reopen_search(actor: Actor, search: Search) -> Search:
    search = find_search(actor, search.pk)
    if search.ended_on:
        search.ended_on, search.conclusion = None, ""
        save_checked(actor, search)
        log(actor, "search.reopened", words.sentence(f"Reopened the {_called(search)}"), search)
    return search


@action(Role.INSPECTOR)
def name_source(actor: Actor, search: Search, parcel: Parcel, *, evidence: str) -> Matter:
    """Ends the search, and puts its case, or a new one, on the parcel with the owner as a party."""
    search = _under_way(actor, search)
    matter = case_of(search)
    if not matter or not matter.is_open:
        summary = f"{search.sought or 'A discharge'}, traced from {words.lower_first(str(search.start))}"
        matter = open_case_on(actor, parcel, summary=summary, source=Matter.Source.STAFF, assignee=actor.user)
    elif matter.place != take_parcel(actor, parcel):
        matter = move_case_to(actor, matter, parcel, version=matter.version)
    owner = take_owners(actor, matter.place).owner
    # Where the town's file and the assessor differ, the case's page asks which is right.
    agreed = owner and any(listed.is_named(owner.name) for listed in listed_owners(parcel))
    if owner and agreed and all(party.person_id != owner.pk for party in Dossier.load(matter).parties):
        add_party(actor, matter, person=owner, role=Party.Role.OWNER)
    search.matter = matter
    save_checked(actor, search)
    end_search(actor, search, conclusion=f"The source is {parcel}. {evidence}")
    return matter


def case_of(search: Search) -> Matter | None:
    return search.matter and search.matter.going_on


def _under_way(actor: Actor, search: Search) -> Search:
    search = find_search(actor, search.pk)
    if search.ended_on:
        raise InputError("This search has ended. Reopen it first.")
    return search


def _called(search: Search) -> str:
    return words.lower_first(str(search))

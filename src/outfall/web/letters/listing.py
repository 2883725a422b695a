"""The town's letters in one list, and what each still needs."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from outfall.web.exports.layouts import Layout
from outfall.web.exports.lists import exported
from outfall.web.letters.models import Letter, SignedCopy
from outfall.web.letters.service import Service, service_of
from outfall.web.matters.complainants import given_away
from outfall.web.matters.dockets import Dossier
from outfall.web.matters.models import Entry, Matter
from outfall.web.matters.recalled import Recalled
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role
from outfall.web.ui.lists import among, matching, paged

Row = tuple[Letter, Service | None]

VIEWS = {
    "": ("All", "No letters yet"),
    "drafts": ("Drafts", "No draft is waiting"),
    "unserved": ("Not yet served", "No letter of an open case is waiting to be served"),
    "unsigned": ("Without a signed copy", "No issued letter lacks its signed copy"),
}
_STANDING = Q(state=Letter.State.ISSUED, struck=False)
_SEARCHED = ("label", "party__person__name", "matter__place__address", "matter__search_text")
_EXPORTED = Layout(
    "Letters",
    {
        "Letter": lambda row: row[0].label,
        "To": lambda row: row[0].party,
        "Case": lambda row: row[0].matter.number,
        "Place": lambda row: row[0].matter.place,
        "Issued or saved": lambda row: row[0].changed_at,
        "Where it stands": lambda row: row[1].status if row[1] else "Draft",
        "Signed copy": lambda row: row[0].signed,
    },
)


def marked_letters(actor: Actor) -> QuerySet[Letter]:
    return marked(Letter.objects.visible_to(actor))


def marked(letters: QuerySet[Letter]) -> QuerySet[Letter]:
    """Drafts and issued letters, each marked with whether it is ``signed`` and whether its entry was ``struck``."""
    signed = SignedCopy.objects.filter(letter=OuterRef("pk"), entry__superseded_by=None)
    struck = Entry.objects.filter(
        matter=OuterRef("issue__entry__matter"), origin=OuterRef("issue__entry__origin"), kind=Entry.Kind.STRIKE
    )
    found = letters.exclude(state=Letter.State.DISCARDED)
    found = found.select_related("party__person", "issue__entry").defer("issue__record")
    return found.annotate(signed=Exists(signed), struck=Exists(struck))


@town_view(Role.READ_ONLY)
def letters(request: HttpRequest, actor: Actor) -> HttpResponse:
    show = request.GET.get("show", "")
    show, query = show if show in VIEWS else "", request.GET.get("q", "").strip()
    found = marked_letters(actor).filter(matching(query, *_SEARCHED)).select_related("matter__place")
    found = found.exclude(matter__in=given_away(actor, query))
    found = found.defer("matter__search_text").order_by("-changed_at", "-pk")
    chosen = {"drafts": Q(state=Letter.State.DRAFT), "unsigned": _STANDING & Q(signed=False)}.get(show, Q())
    if show == "unserved":
        # Only the rules can say whether service stands, so each open case is asked.
        cases = _to_be_served(actor).order_by().values_list(Coalesce("matter__merged_into", "matter"), flat=True)
        chosen = among(_unserved.of(actor, set(cases)))
    if file := exported(request, actor, replace(_EXPORTED, prepare=_with_service), found.filter(chosen)):
        return file
    page = paged(request, found.filter(chosen))
    rows = _with_service(actor, page)
    context = {"page": page, "rows": rows, "views": VIEWS, "show": show, "query": query, "nothing": VIEWS[show][1]}
    return render(request, "letters/list.html", context)


def _to_be_served(actor: Actor) -> QuerySet[Letter]:
    kinds = [kind for kind, rule in actor.town.rules.letters.items() if rule.served_by]
    return marked_letters(actor).filter(
        _STANDING, kind__in=kinds, matter__closed_on=None, matter__merged_into__closed_on=None
    )


def _unserved_in(actor: Actor, cases: list[int]) -> dict[int, list[int]]:
    mains = Matter.objects.filter(among(cases)).values("pk")
    asked = _to_be_served(actor).filter(Q(matter__in=mains) | Q(matter__merged_into__in=mains))
    found = defaultdict(list)
    for letter, service in _with_service(actor, asked.select_related("matter").defer("matter__search_text")):
        if service and service.wanted:
            found[letter.matter.going_on_id].append(letter.pk)
    return found


_unserved = Recalled(_unserved_in)


def _with_service(actor: Actor, found: Iterable[Letter]) -> list[Row]:
    """Each case is read once."""
    found = list(found)
    issued: dict[int, dict[int, list[Letter]]] = defaultdict(lambda: defaultdict(list))
    for one in (one for one in found if not one.is_draft):
        issued[one.matter.going_on_id][one.party.person_id].append(one)
    services: dict[Letter, Service] = {}
    for dossier in Dossier.each(actor.town, Matter.objects.filter(among(issued))):
        for own in issued[dossier.matter.pk].values():
            services |= zip(own, service_of(actor, dossier, own), strict=True)
    for letter in found:
        letter.town = actor.town
    return [(letter, services.get(letter)) for letter in found]

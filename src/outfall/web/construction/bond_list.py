"""The bonds of the whole town."""

from datetime import date

from outfall.law.schema.construction import POSTED
from outfall.web.construction.index import refresh_sites
from outfall.web.construction.models import BondRow
from outfall.web.exports.layouts import Layout
from outfall.web.matters.models import Entry, Matter
from outfall.web.towns.access import Actor

BONDS = Layout(
    "Bonds",
    {
        "Permit": "site.matter.number",
        "Place": "site.matter.place.address",
        "Holder": "site.holder",
        "Kind": "security",
        "Surety or bank": "issuer",
        "Number": "number",
        "Posted": "posted_on",
        "Form approved": "form_approved",
        "Expires": "expires",
        "Subdivision": "subdivision",
        "State": "state",
        "Amount posted": "amount",
        "Released": "released",
        "Drawn": "drawn",
        "Balance": "balance",
    },
    place="site.matter.place",
)


def all_bonds(actor: Actor) -> list[BondRow]:
    """The first to expire comes first. Closing a file releases nothing, so those of closed files are here too."""
    posted = Entry.objects.visible_to(actor).filter(name=POSTED).values_list("matter", "matter__merged_into")
    files = Matter.objects.visible_to(actor).filter(pk__in={into or own for own, into in posted})
    refresh_sites(actor, files)
    rows = BondRow.objects.visible_to(actor).filter(site__matter__in=files).order_by("site__matter_id", "pk")
    rows = rows.select_related("site__matter__place", "site__matter__town", "site__holder__person")
    return sorted(rows.defer("site__matter__search_text"), key=lambda one: (not one.balance, one.expires or date.max))

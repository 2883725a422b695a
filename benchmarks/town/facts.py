"""What a visitor to the town would know: some of its cases, names, addresses and places."""

from random import Random
from typing import Any

from django.db.models import Max, Min

from outfall.web.assets.models import Asset
from outfall.web.matters.models import OPEN, Due, Entry, Matter, Party
from outfall.web.towns.models import Membership, Town

SOME = 200


def facts_of(town: Town) -> dict[str, Any]:
    random, matters = Random(1), Matter.objects.filter(town=town)

    def some(rows: Any) -> list[Any]:
        return random.choices(list(rows.order_by("pk")), k=SOME)

    assets = Asset.objects.filter(town=town)
    sizes = {"matters": matters, "open": matters.filter(OPEN), "entries": Entry.objects.filter(town=town)}
    sizes |= {"overdue dates": Due.objects.filter(town=town, status="overdue"), "structures": assets}
    return {
        "root": town.get_absolute_url(),
        "last_year": matters.aggregate(year=Max("year"))["year"] - 1,
        "sizes": {name: rows.count() for name, rows in sizes.items()},
        "cases": some(matters.values_list("pk", flat=True)),
        "open": some(matters.filter(OPEN).values_list("pk", flat=True)),
        "numbers": [f"{year}-{serial:03}" for year, serial in some(matters.values_list("year", "serial"))],
        "addresses": some(matters.values_list("place__address", flat=True)),
        "names": some(Party.objects.filter(town=town).values_list("person__name", flat=True)),
        "staff": some(Membership.objects.filter(town=town).values_list("user", flat=True)),
        "spots": some(assets.values_list("lon", "lat")),
        "extent": list(assets.aggregate(w=Min("lon"), s=Min("lat"), e=Max("lon"), n=Max("lat")).values()),
    }

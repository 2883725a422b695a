"""An empty town is shown where to bring its files, and a finished import where they went."""

import pytest

from outfall.web.assets.models import Asset
from tests.imports.bringing import rows

TOWN = "/t/bolton-ct/"


def test_an_empty_page_leads_to_the_import_of_its_kind(staff_client):
    pages = {
        "settings/start/": "?kind=parcels",
        "field/": "",
        "field/outfalls/": "?kind=outfalls",
        "field/basins/": "?kind=structures",
    }
    for page, kind in pages.items():
        assert f'href="{TOWN}imports/new/{kind}"' in staff_client.get(TOWN + page).text, page


@pytest.mark.parametrize("kind", ["outfalls", "samples", "complaints"])
def test_a_finished_import_leads_to_its_list(staff_client, bring, kind):
    run = bring(kind, "ID,Site,Date,pH\n1,A,3/2/2026,7")
    assert f">See the {kind}</a>" in staff_client.get(f"{TOWN}imports/{run.pk}/").text


@pytest.mark.parametrize("heading", ["REC_WATER", "RECV_WTR", "RcvWater"])
def test_a_shapefiles_short_heading_gives_the_receiving_water(bring, heading):
    bring("outfalls", f"ID,{heading}\n1,Mill Brook")
    assert rows(Asset, "water") == ["Mill Brook"]

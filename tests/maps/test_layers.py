import pytest
import shapely

from outfall.web.assets import actions
from outfall.web.assets.models import Parcel
from outfall.web.assets.shapes import give_shape
from outfall.web.maps.search import search
from outfall.web.screening.models import Ranking
from tests.maps import streets
from tests.maps.streets import BOX


@pytest.fixture
def layer(staff_client):
    return lambda name, box=BOX, zoom=17: staff_client.get(
        f"/t/bolton-ct/map/layers/{name}/", {"box": box, "zoom": zoom}
    ).json()


def test_a_layer_holds_what_is_in_view(street, layer):
    assert layer("structures", "-72.4405,41.7698,-72.43,41.78") == {
        "points": [[street.manhole.pk, -72.44, 41.77, "manhole", "MH-1"]]
    }
    # The view holds neither end of the pipe, nor its middle.
    assert layer("pipes", "-72.4409,41.7699,-72.4408,41.7701")["shapes"] == [
        [street.pipe.pk, -72.4405, 41.77, "P-1", [[-724410000, 417700000, 10000, 0]], 0]
    ]
    assert sorted(row[3] for row in layer("parcels")["shapes"]) == ["112 MILL LN", "12 MILL LN"]


def test_a_layer_leaves_out_the_retired_and_other_towns(street, layer, actor, outsider, actor_for):
    streets.build(actor_for(outsider))
    actions.set_retired(actor, street.basin, retired=True, reason="Paved over")
    actions.set_retired(actor, street.pipe, retired=True, reason="Plugged")
    assert sorted(point[4] for point in layer("structures")["points"]) == ["CB-10", "MH-1"]
    assert [shape[0] for shape in layer("pipes")["shapes"]] == [street.trunk.pk]


def test_an_outfall_is_drawn_by_its_rank(street, layer, actor):
    assert layer("outfalls")["points"][0][3] == "outfall"
    Ranking.objects.create(town=actor.town, asset=street.outfall, by_staff=True, chosen="high", rank="high")
    assert layer("outfalls")["points"][0][3] == "high"
    actions.add_asset(actor, kind="outfall", name="OF-9", lon=street.outfall.lon, lat=street.outfall.lat + 1e-5)
    assert [point[3] for point in layer("outfalls")["points"]] == ["outfall", "high"]


def test_an_arrow_follows_the_named_ends_and_not_the_drawing(street, layer, actor):
    actions.edit_pipe(actor, street.pipe, version=1, from_name="MH-1", to_name="CB-1")
    assert {shape[3]: shape[5] for shape in layer("pipes")["shapes"]} == {"P-1": 1, "P-2": 0}


def test_too_many_are_counted_by_cell_in_a_few_queries(street, layer, monkeypatch, django_assert_max_num_queries):
    monkeypatch.setattr("outfall.web.maps.layers.MOST_POINTS", 2)
    monkeypatch.setattr("outfall.web.maps.layers.MOST_SHAPES", 1)
    with django_assert_max_num_queries(6):
        assert layer("structures", zoom=6)["cells"] == [[-72.440333, 41.769833, 3]]
    assert sum(count for *_, count in layer("pipes", "-180,-90,180,90", 24)["cells"]) == 2


def test_a_parcel_may_have_a_hole_several_parts_or_only_a_point(town, layer):
    holed = shapely.box(-72.444, 41.766, -72.442, 41.768) - shapely.box(-72.4435, 41.7665, -72.443, 41.767)
    lot = Parcel(town=town, address="1 RING RD")
    give_shape(lot, holed | shapely.box(-72.441, 41.766, -72.44, 41.767))
    lot.save()
    Parcel.objects.create(town=town, address="2 DOT ST", lon=-72.44, lat=41.77)
    Parcel.objects.create(town=town, address="3 NOWHERE ST")
    assert {shape[3]: len(shape[4]) for shape in layer("parcels")["shapes"]} == {"1 RING RD": 3, "2 DOT ST": 0}


def test_long_outlines_are_cut_to_the_view_and_the_screen(town, layer):
    lot = Parcel(town=town)
    give_shape(lot, shapely.Point(-72.44, 41.77).buffer(0.004, quad_segs=5000))
    lot.save()
    assert 20 < len(layer("parcels")["shapes"][0][4][0]) / 2 < 200


@pytest.mark.parametrize(
    ("box", "zoom"), [("", 1), ("1,2,3", 1), ("nan,0,1,1", 1), ("2,0,1,1", 1), (BOX, 99), (BOX, "x")]
)
def test_a_senseless_view_is_refused(layer, box, zoom):
    assert "west,south,east,north" in layer("pipes", box, zoom)["error"]


def test_a_search_finds_ids_addresses_numbers_and_owners(street, actor):
    def found(query):
        return [str(row) for row in search(actor, query).rows]

    assert found("cb-1") == ["Catch basin CB-1"]
    assert found("cb") == ["Catch basin CB-1", "Catch basin CB-10"]
    assert found("12 Mill Lane") == found("007-012") == found("sam pine") == ["12 MILL LN"]
    assert found("mill lane") == ["12 MILL LN", "112 MILL LN", "Catch basin CB-1"]
    assert found("p-2") == ["Pipe P-2"]
    assert found("%") == found(",") == []

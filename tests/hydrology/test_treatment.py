"""Expected figures are cells of the tables, or hand arithmetic on them. One inch over 12,000 sq ft is 1,000 cu ft."""

import pytest
from pytest import approx

from outfall.hydrology.treatment import Practice, treat
from outfall.hydrology.treatment.practices import KINDS
from outfall.readers.errors import InputError
from outfall.readers.parts import build


def practice(kind="infiltration_basin", inches=0.4, **keys):
    given = {"id": "A", "kind": kind, "impervious_sqft": 12000, "storage_cuft": inches and inches * 1000}
    return build(Practice, given | {"infiltration_in_hr": 0.27} | keys)


def figures(*practices, sqft=12000, **keys):
    found = treat(practices, sqft, **keys)
    return found.tp_pct, found.tn_pct, found.tss_pct, found.retained_in


@pytest.mark.parametrize(
    ("kind", "inches", "expected"),
    [
        ("infiltration_basin", 0.4, (74, 87, 94, 0.4)),
        ("infiltration_basin", 0.05, (18.5, 27, 32.5, 0.05)),
        ("infiltration_basin", 0, (0, 0, 0, 0)),
        ("infiltration_trench", 0.3, (50, 81, 74.5, 0.3)),
        ("subsurface_chambers", 0.4, (63, 88, 88, 0.4)),
        ("infiltration_trench", 3, (99, 100, 100, 3)),
        ("biofiltration", 1, (53, 32, 99, 0)),
        ("biofiltration", 2.5, (63, 40, 100, 0)),
        ("enhanced_biofiltration_isr", 1, (76, 75, 99, 0)),
        ("gravel_wetland", 1.25, (63, 71, 98, 0)),
        ("sand_filter", 0.6, (44, 28, 97, 0)),
        ("wet_pond", 2, (63, 40, 86, 0)),
        ("dry_pond", 1, (12, 13, 46, 0)),
        ("grass_swale", 0.2, (5, 3, 44, 0)),
        ("reuse", 0.7, (0, 0, 0, 0.7)),
    ],
)
def test_a_curve_runs_from_zero_and_is_flat_past_its_end(kind, inches, expected):
    assert figures(practice(kind, inches)) == approx(expected)


@pytest.mark.parametrize(
    ("rate", "tp"),
    [(0, 0), (0.169, 0), (0.17, 72), (0.269, 72), (0.27, 74), (0.51, 74), (8.26, 87), (8.27, 96), (40, 96)],
)
def test_the_curve_is_that_of_the_nearest_rate_at_or_below(rate, tp):
    found = treat([practice(infiltration_in_hr=rate)], 12000)
    assert (found.tp_pct, found.retained_in) == approx((tp, 0.4 if tp else 0))


def test_a_texture_gives_the_rate_unless_one_was_measured():
    assert figures(practice(infiltration_in_hr=None, texture="Sandy Loam"))[0] == approx(81)
    assert figures(practice(texture="sand"))[0] == approx(74)


@pytest.mark.parametrize("kind", sorted(set(KINDS) - {"reuse"}))
def test_every_kind_earns_a_credit_and_names_its_source(kind):
    found = treat([practice(kind, filter_course_in=12, receiving_sqft=6000, soil="b")], 12000)
    assert found.tp_pct > 0 and found.sources and not found.lacking


def test_layers_add_up_to_the_storage():
    layers = [{"area_sqft": 500, "depth_ft": 0.5}, {"area_sqft": 500, "depth_ft": 2, "voids": 0.35}]
    assert figures(practice("biofiltration", None, layers=layers))[0] == approx(44)  # 250 + 350 cu ft


def test_pervious_land_takes_up_storage():
    # One inch sends 0.21 in off 24,000 sq ft of D and 0.12 in off 12,000 of C: 420 + 120 cu ft.
    lawns = [{"area_sqft": 24000, "soil": "d"}, {"area_sqft": 12000, "soil": "c"}]
    found = treat([practice(inches=1.54, pervious=lawns)], 12000)
    assert (found.tp_pct, found.retained_in) == approx((93, 1))
    assert (found.retained.least, found.retained.most) == approx((1.54 / 4, 1.54))
    assert "420 cu ft (unverified)" in found.why[0]


def test_past_the_table_all_further_rain_runs_off_pervious_land():
    # Three inches: 3,000 cu ft, and 1.08 + 1 in off the lawn.
    assert figures(practice(inches=5.08, pervious={"area_sqft": 12000, "soil": "d"}))[3] == approx(3)


@pytest.mark.parametrize(
    ("inches", "expected"), [(11.9, (0, 0, 0)), (12, (62, 76, 92)), (21, (72.5, 77, 95)), (40, (78, 79, 97))]
)
def test_porous_pavement_is_credited_by_its_filter_course(inches, expected):
    assert figures(practice("porous_pavement", None, filter_course_in=inches)) == approx((*expected, 0))


@pytest.mark.parametrize(
    ("receiving", "soil", "tp"),
    [(1499, "a", 0), (1500, "a", 30), (4000, "b", 36), (12000, "c/d", 36), (96000, "c", 67)],
)
def test_disconnection_is_credited_by_the_ratio_of_areas(receiving, soil, tp):
    one = practice("impervious_disconnection", None, receiving_sqft=receiving, soil=soil)
    assert figures(one) == approx((tp, 0, 0, 0))


def test_untreated_area_counts():
    assert figures(practice(), sqft=24000) == approx((37, 43.5, 47, 0.2))
    assert figures(practice(), practice("biofiltration", 1, id="B"), sqft=48000)[0] == approx((74 + 53) / 4)


def test_mixed_land_uses_are_weighted_by_their_loads():
    found = treat([practice(land_use="multifamily")], 24000, "commercial")
    assert found.removal_pct("tp") == approx((74 * 2.32 / (2.32 + 1.78), 0, 74))
    assert "load_export_rates" in [one["table"] for one in found.sources]


def test_with_one_land_use_nothing_rests_on_the_loads():
    assert treat([practice()], 24000, "commercial").removal_pct("tp") == approx((37, 37, 37))


def test_a_series_takes_its_best_credit():
    first, second = practice("grass_swale", 1, to="B"), practice("biofiltration", 1, id="B", impervious_sqft=None)
    assert figures(first, second) == approx((53, 32, 99, 0))
    assert treat([first, second], 12000).arguable_pct("tp", 1) == approx(100 - 79 * 0.47)


def test_a_series_on_one_curve_adds_its_depths():
    # B spreads 400 cu ft over 24,000 sq ft. A's area sees 0.4 + 0.2 in, and B's own 0.2.
    tp, _, _, retained = figures(practice(to="B"), practice(id="B"), sqft=24000)
    assert (tp, retained) == approx(((85 + 54) / 2, 0.4))


def test_claiming_more_area_than_there_is_earns_nothing():
    found = treat([practice()], 6000)
    assert (found.tp_pct, found.retained_in) == approx((74, 0.4)) and found.overclaimed


def test_what_is_not_given_is_named_and_leaves_the_figures_open():
    found = treat([practice(infiltration_in_hr=None)], 12000)
    assert found.lacking == ["For A the plan does not give its infiltration rate."]
    assert found.plain()["tp_pct"] is None


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"kind": "infiltration_bason"}, "Did you mean infiltration_basin"),
        ({"texture": "mud"}, "not a soil texture"),
        ({"pretreatment": "moat"}, "no credit in the state's table"),
        ({"layers": {"area_sqft": 1, "depth_ft": 1}}, "not both"),
        ({"storage_cuft": -1}, "below zero"),
        ({"impervious_sqft": 0.5}, "meant as acres"),
        ({"to": "DP1"}, 'No practice is named "DP1"'),
        ({"to": "A"}, "loop: A to A"),
    ],
)
def test_a_fault_is_named(keys, message):
    with pytest.raises(InputError, match=message):
        treat([practice(**keys)], 12000)

from outfall.hydrology import read_model, route
from outfall.review import runs


def model(cn=70.0):
    lawn = {"id": "Lawn", "area_acres": 2, "cn": cn, "tc_min": 15, "to": "Brook"}
    return read_model({"distribution": "type_III", "storms": {"10": 5.5}, "catchments": [lawn]})


def test_a_model_is_run_once_and_the_least_change_is_run_anew():
    first = runs.routed(model())
    assert runs.routed(model()) is first and first.plain() == route(model()).plain()
    changed = runs.routed(model(cn=70.0000001))
    assert changed.nodes["Brook"]["10"].peak_cfs > first.nodes["Brook"]["10"].peak_cfs


def test_what_was_used_longest_ago_makes_room_and_what_is_too_large_is_not_kept(monkeypatch):
    monkeypatch.setattr(runs, "_latest", {})
    used, idle = runs.routed(model(71)), runs.routed(model(72))
    monkeypatch.setattr(runs, "MOST_BYTES", 1.2 * sum(size for _, size in runs._latest.values()))
    runs.routed(model(71))
    runs.routed(model(73))
    assert runs.routed(model(71)) is used and runs.routed(model(72)) is not idle
    monkeypatch.setattr(runs, "MOST_BYTES", 100)
    assert runs.routed(model(74)) is not runs.routed(model(74))

from tests.routes.table import existing, listed


def test_every_route_has_a_row():
    known = {route.key for route in listed()}
    unknown = [f"{key[0]}:{key[1]} at {pattern}" for key, pattern in existing().items() if key not in known]
    assert not unknown, f"Say in tests/routes/table.txt who may use {unknown}"


def test_every_row_has_a_route():
    assert [str(route) for route in listed() if route.key not in existing()] == []

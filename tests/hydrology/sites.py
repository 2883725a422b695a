"""Small models."""

from outfall.hydrology import read_model, route


def catchment(**keys):
    return {"id": "A", "area_acres": 10, "cn": 80, "tc_min": 12} | keys


def model(catchments=None, ponds=(), **keys):
    given = {"catchments": catchments or [catchment()], "ponds": list(ponds)}
    return {"distribution": "type_III", "storms": {"2": 3.2}} | given | keys


def run(*nodes, **keys):
    return route(read_model(model(*nodes, **keys)))

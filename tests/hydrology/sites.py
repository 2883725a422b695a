"""Small models."""

from outfall.hydrology import read_model, route


def catchment(**keys):
    return {"id": "A", "area_acres": 10, "cn": 80, "tc_min": 12} | keys


def model(catchments=None, ponds=(), **keys):
    given = {"catchments": catchments or [catchment()], "ponds": list(ponds)}
    return {"distribution": "type_III", "storms": {"2": 3.2}} | given | keys


def run(*nodes, **keys):
    return route(read_model(model(*nodes, **keys)))


def basin(name, to, floor, sqft, orifice_in, weir_ft):
    """Six feet deep and twice as wide at the top, with an orifice at the floor and a weir halfway up."""
    outlets = [
        {"kind": "orifice", "invert_ft": floor, "diameter_in": orifice_in},
        {"kind": "sharp_weir", "invert_ft": floor + 3, "length_ft": weir_ft, "c": 3.3},
    ]
    return {
        "id": name,
        "to": to,
        "storage": [{"stage_area": [[floor, sqft], [floor + 6, 2 * sqft]]}],
        "outlets": outlets,
    }

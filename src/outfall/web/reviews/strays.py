"""Figures left behind for a node that the model no longer has. Any one of them stops the review."""

from collections.abc import Iterator

from outfall.web.reviews.drainage.nodes import Data, all_nodes, design_points, mapping, name_of, parts


def strays(data: Data) -> list[str]:
    return [words for _, _, words in _found(data)]


def without_strays(data: Data) -> Data:
    for figures, name, _ in list(_found(data)):
        del figures[name]
    return data


def _found(data: Data) -> Iterator[tuple[Data, str, str]]:
    """What holds each, its key there, and what to call it."""
    for side in ("existing", "proposed"):
        known = {*map(name_of, all_nodes(data.get(side))), *design_points(data.get(side))}
        claimed = mapping(mapping(data.get("claimed")).get(side))
        for name in claimed:
            # Figures may be entered before their model is.
            if known and name not in known:
                yield claimed, name, f"the applicant's figures for {side} {name}"
    reaches = set(map(name_of, parts(data.get("proposed"), "reaches")))
    velocities = mapping(data.get("permissible_velocity_fps"))
    for name in velocities:
        if name not in reaches:
            yield velocities, name, f"the permissible velocity for reach {name}"

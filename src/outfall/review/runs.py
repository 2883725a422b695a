"""The latest runs of drainage models. A review needs some twice, and each of the reviewer's pages needs them all."""

from threading import Lock

from outfall.hydrology import Model, Result, route
from outfall.hydrology.hydrograph import Hydrograph

MOST_BYTES = 16_000_000
_BYTES_A_FLOW = 1000

_latest: dict[str, tuple[Result, int]] = {}
"""By the model in full, the least lately used first, with about how much memory each takes."""
_lock = Lock()


def routed(model: Model) -> Result:
    """As ``route``. The result may be shared, so it must not be changed."""
    with _lock:
        known = _latest.get(key := repr(model))
    result = known[0] if known else route(model)
    with _lock:
        _latest.pop(key, None)
        if (size := len(key) + _bytes(result)) <= MOST_BYTES:
            _latest[key] = result, size
        while sum(size for _, size in _latest.values()) > MOST_BYTES:
            del _latest[next(iter(_latest))]
    return result


def _bytes(result: Result) -> int:
    drawn = [flow.drawn for storms in result.nodes.values() for flow in storms.values()]
    return sum(_BYTES_A_FLOW + (4 * one.hours.nbytes if isinstance(one, Hydrograph) else 0) for one in drawn)

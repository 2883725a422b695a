"""The share and the amount within which each method matches the program that it follows (docs/reference/hydrology.md).

Storage is allowed the share of the peak that fills it, and a time of concentration the rounding of its segments.
"""

_EITHER = {"volume_acft": (0.005, 0.001), "runoff_in": (0.005, 0.005), "tc_min": (0.01, 0.05)}
TOLERANCES = {
    "tr20": _EITHER | {"peak_cfs": (0.005, 0.001), "peak_elev_ft": (0, 0.01), "peak_storage_acft": (0.005, 0.001)},
    "tr20_smoothed": _EITHER
    | {"peak_cfs": (0.04, 0.01), "peak_elev_ft": (0, 0.03), "peak_storage_acft": (0.04, 0.001)},
}

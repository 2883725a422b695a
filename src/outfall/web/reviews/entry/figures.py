"""The applicant's own figures, and the velocities that their linings withstand."""

from typing import Any

from outfall.hydrology.model import Amount, CurveNumber, Elevation, Percent, Positive, Rain
from outfall.review.claims import FIGURES
from outfall.review.rainfall import years_of
from outfall.web.reviews.entry.keyed import Figure, KeyedForm, at, keys_at, list_at
from outfall.web.reviews.plans import Data

_KINDS: dict[str, Any] = {"area_acres": Positive, "cn": CurveNumber, "tc_min": Positive, "peak_elev_ft": Elevation}
_KINDS |= {"tp_pct": Percent, "tn_pct": Percent, "tss_pct": Percent}
_LAND = ("area_acres", "cn", "tc_min")
_FLOW = ("peak_cfs", "volume_acft")
_POOL = ("peak_elev_ft", "peak_storage_acft")
_CALLED = {"catchments": "Catchment", "reaches": "Reach", "ponds": "Pond"}
_GONE = "The model has nothing by this name, which stops the review. Clear these figures, or add it to the model."
NODES_A_PAGE = 40


def nodes_of(data: Data, side: str) -> dict[str, str]:
    """What each node of a model is called, by its name. The model may be unfinished."""
    found, targets = {}, list_at(data, side, "design_points")[:]
    for key, called in _CALLED.items():
        for node in list_at(data, side, key):
            if at(node, "id") is not None:
                found[str(node["id"])] = called
            targets += [at(one, "to") for one in (node, *list_at(node, "outlets"))]
    return found | {str(name): "Design point" for name in targets if name is not None and str(name) not in found}


def _label(key: str) -> str:
    label, unit, _ = FIGURES[key]
    label = "Tc" if key == "tc_min" else label
    return f"{label} ({unit})" if unit else label


def _figure(key: str) -> Figure:
    return Figure(_KINDS.get(key, Amount), key, signed=key == "peak_elev_ft")


class ClaimsForm(KeyedForm):
    preview_template = "reviews/edit_claims.html"
    sides: tuple[str, ...]

    def storms(self, *stored: Data) -> list[int]:
        assert self.rules.review
        given = [*keys_at(self.plan, "rainfall", "depths_in"), *list_at(self.plan, "rainfall", "other_storms")]
        given += [storm for one in stored for storm in one]
        return sorted({*self.rules.review.rainfall.storms, *(years_of(str(one)) for one in given)} - {0})


class SiteClaimsForm(ClaimsForm):
    sides = ("rainfall", "treatment")

    def lay_out(self) -> None:
        self.group("The rainfall that they used", "Inches in 24 hours.")
        self.row(style="figures")
        for years in self.storms(keys_at(self.plan, "claimed", "rainfall_in")):
            self.add(f"claimed.rainfall_in.{years}", f"{years}-year rainfall (in)", Figure(Rain, "in"))
        self.group("The treatment that they claim", "For the whole site.")
        for key in ("tp_pct", "tn_pct", "tss_pct", "retained_in"):
            self.add(f"claimed.treatment.{key}", _label(key), _figure(key))


class NodeClaimsForm(ClaimsForm):
    def __init__(self, *args: Any, side: str, page: int = 1, **kwargs: Any) -> None:
        self.side, self.sides, self.page = side, (side,), page
        super().__init__(*args, **kwargs)

    def lay_out(self) -> None:
        claimed, nodes = keys_at(self.plan, "claimed", self.side), nodes_of(self.plan, self.side)
        names = list(nodes | claimed)
        self.pages = range(1, (len(names) - 1) // NODES_A_PAGE + 2)
        storms = self.storms(*(keys_at(one, key) for one in claimed.values() for key in (*_FLOW, *_POOL)))
        for name in names[(self.page - 1) * NODES_A_PAGE : self.page * NODES_A_PAGE]:
            called, stored = nodes.get(name, ""), keys_at(claimed, name)
            self.group(f"{called} {name}".strip(), _GONE if nodes and not called else "")
            self.row(style="figures")
            for key in _LAND:
                if called == "Catchment" or key in stored:
                    self.add(("claimed", self.side, name, key), _label(key), _figure(key), of=name)
            for key in (*_FLOW, *_POOL):
                if key in _FLOW or called == "Pond" or key in stored:
                    self.row(_label(key), style="figures")
                    for years in storms:
                        self.add(("claimed", self.side, name, key, str(years)), f"{years}-year", _figure(key), of=name)


class VelocitiesForm(KeyedForm):
    def lay_out(self) -> None:
        reaches = [name for name, called in nodes_of(self.plan, "proposed").items() if called == "Reach"]
        if names := dict.fromkeys([*reaches, *keys_at(self.plan, "permissible_velocity_fps")]):
            self.group("", "What each proposed reach's lining, or the protection at its outfall, withstands.")
        for name in names:
            note = "" if name in reaches else "The proposed model has no such reach. Clear this, or add the reach."
            self.add(("permissible_velocity_fps", name), f"Reach {name} (ft/s)", Figure(Positive, "fps"), note)

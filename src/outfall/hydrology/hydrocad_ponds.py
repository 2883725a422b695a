"""HydroCAD's ponds and reaches as a model's."""

import re
from typing import Any

import numpy as np

from outfall.hydrology.hydrocad_file import Section, neat, numbers_in
from outfall.hydrology.model import Outlet
from outfall.hydrology.outlets import flow_cfs

Data = dict[str, Any]

_ROUTES = ("primary", "secondary", "tertiary", "discarded")
_COEFFICIENT_ROUNDING = 0.011


def reach(node: Section, notes: list[str]) -> Data:
    node.ignore("FloodDepth")
    length, inlet, outlet = node.number("Length"), node.number("InletInvert"), node.number("OutletInvert")
    slope = neat((inlet - outlet) / length) if length and inlet is not None and outlet is not None else None
    data: Data = {"length_ft": length, "slope": slope, "n": node.number("n")}
    if node.has("Diam"):
        return data | {"diameter_in": node.number("Diam", 12)}
    if node.has("TopWidth") or node.parts("stage"):
        node.fault("Its cross-section is not known to be a pipe or a trapezoid. Enter the nearest of those.")
        return data
    data |= {"bottom_width_ft": node.number("BotWidth"), "depth_ft": node.number("Depth")}
    if sides := node.numbers("SideZ", 2):
        unequal = " Their mean is used, which keeps the area." if sides[0] != sides[1] else ""
        notes.append(f"Confirm its side slopes of {sides[0]:g} and {sides[1]:g} to 1.{unequal}")
        data["side_slope"] = neat(sum(sides) / 2)
    return data


def pond(node: Section, name: str, outflows: list[str], notes: list[str]) -> Data:
    """``outflows`` are the nodes that take its primary, secondary and tertiary flow."""
    node.ignore("FloodElev")
    storage = _storage(node, notes)
    devices = node.parts("device")
    outlets = []
    for number, device in enumerate(devices, 1):
        device.called = f"Outlet {number}"
        route = _route(device, name, outflows, len(devices), notes)
        outlets.append({"id": str(number)} | _outlet(device, notes) | route)
    if (tailwater := node.optional("Tailwater")) is not None:
        _submerge(node, outlets, tailwater, notes)
    return {"storage": storage, "outlets": outlets}


def _storage(node: Section, notes: list[str]) -> list[Data]:
    bodies: list[Data] = []
    for part in node.children:
        if (kind := part.name.lower()) == "storage":
            part.called = f"Storage {len(bodies) + 1}"
            shape = part.text("Shape")
            if shape.lower() not in ("", "prismatic", "conic"):
                part.fault(f"Outfall cannot read Shape={shape[:40]}.", "Shape")
            conic = "conic" if shape.lower() == "conic" else None
            bodies.append({"name": part.text("Desc"), "shape": conic, "stage_area": []})
        elif kind == "stage":
            bodies = bodies or [{"stage_area": []}]
            rows = bodies[-1]["stage_area"]
            part.called = f"Storage {len(bodies)}, stage {len(rows) + 1}"
            rows.append([part.number("Elev"), part.number("Area")])
    if not bodies:
        node.fault(
            "It has no storage. Enter some, or delete it if it only marks a manhole or a design point.", "[STORAGE]"
        )
    elif all(body["stage_area"] for body in bodies):
        shapes = " and ".join(dict.fromkeys(body.get("shape") or "prismatic" for body in bodies))
        notes.append(f"Its storage is read as {shapes}. Compare the volume with the report's.")
    return bodies


def _route(device: Section, pond: str, outflows: list[str], count: int, notes: list[str]) -> Data:
    if not (typed := device.text("Routing")):
        notes.append(f"{device.called} states no routing, and is read as primary.")
    route = typed.lower() or "primary"
    if (fed := re.fullmatch(r"device ?([0-9]{1,3})", route)) and 1 <= int(fed[1]) <= count:
        return {"feeds": str(int(fed[1]))}
    if route not in _ROUTES:
        device.fault(f"Outfall cannot follow Routing={typed[:40]}.", "Routing")
    if route == "primary" or route not in _ROUTES:
        return {}
    target = "" if route == "discarded" else "".join(outflows[_ROUTES.index(route) :][:1])
    where = f"read as draining to {target}. Confirm that on the diagram" if target else "joins no other node"
    notes.append(f"{device.called} is {route}, and {where}.")
    return {"to": target or f"{pond} {route}"}


def _outlet(device: Section, notes: list[str]) -> Data:
    device.ignore("Desc")
    typed = device.text("Type")
    if typed.lower() not in ("culvert", "orifice", "bcrweir", "scvweir"):
        device.fault(f"Outfall cannot read Type={typed[:40]}.", "Type")
        return {}
    invert = {"invert_ft": device.number("Invert")}
    match typed.lower():
        case "culvert":
            device.ignore("Entrance")  # It names the row of a table from which Ke and CC were filled in.
            sizes = {"diameter_in": device.number("Diam", 12), "length_ft": device.number("Length")}
            rest = {"outlet_invert_ft": "OutletInvert", "n": "n", "ke": "Ke", "cc": "CC"}
            return {"kind": "culvert"} | invert | sizes | {key: device.number(its) for key, its in rest.items()}
        case "orifice":
            return {"kind": _plane(device, notes)} | invert | _opening(device) | {"c": device.number("C")}
        case "scvweir":
            return {"kind": "v_notch"} | invert | {"angle_deg": device.number("Angle"), "c": device.number("C")}
    return {"kind": "broad_weir"} | invert | {"length_ft": device.number("Length")} | _crest(device, notes)


def _plane(device: Section, notes: list[str]) -> str | None:
    typed = device.text("Plane")
    if typed.lower() not in ("", "vert", "horiz"):
        device.fault(f"Outfall cannot read Plane={typed[:40]}.", "Plane")
        return None
    level = typed.lower() == "horiz"
    notes.append(f"{device.called} is read as a {'horizontal' if level else 'vertical'} opening. Confirm that.")
    return "grate" if level else "orifice"


def _opening(device: Section) -> Data:
    if device.has("Diam") or not (device.has("Width") or device.has("Height")):
        return {"diameter_in": device.number("Diam", 12)}
    return {"width_in": device.number("Width", 12), "height_in": device.number("Height", 12)}


def _crest(device: Section, notes: list[str]) -> Data:
    """A model holds one coefficient, or a breadth by which to look them up. The file may list them by head."""
    rows = [numbers_in(text) for text in device.texts("Stage")]
    if any(len(row) != 2 or min(row) <= 0 for row in rows):
        device.fault("Outfall cannot read its Stage rows as a head and a coefficient.", "Stage")
        return {}
    if len({row[1] for row in rows}) == 1:
        device.ignore("Breadth")
        notes.append(f"{device.called}: confirm its weir coefficient of {rows[0][1]:g}.")
        return {"c": rows[0][1]}
    breadth = device.number("Breadth")
    if breadth and rows:
        heads, stated = np.array(rows).T
        ours = flow_cfs(Outlet(kind="broad_weir", breadth_ft=breadth), heads) / heads**1.5
        if np.abs(ours - stated).max() > _COEFFICIENT_ROUNDING:
            span = f"Its coefficients, {stated.min():g} to {stated.max():g},"
            device.fault(f"{span} are not those of the table for its breadth. Give c or breadth_ft.", "Stage")
            return {}
    if breadth:
        notes.append(f"{device.called}: confirm its breadth of {breadth:g} feet.")
    return {"breadth_ft": breadth}


def _submerge(node: Section, outlets: list[Data], tailwater_ft: float, notes: list[str]) -> None:
    """In a model only a culvert feels tailwater."""
    for outlet in outlets:
        if outlet.get("kind") == "culvert" and not outlet.keys() & {"to", "feeds"}:
            outlet["tailwater_ft"] = tailwater_ft
            notes.append(f"Outlet {outlet['id']}: confirm its fixed tailwater at {tailwater_ft:g}.")
        elif any(
            outlet.get(key) is not None and outlet[key] < tailwater_ft for key in ("invert_ft", "outlet_invert_ft")
        ):
            cause = f"Tailwater={tailwater_ft:g} covers outlet {outlet['id']}, which Outfall would let flow freely."
            node.fault(f"{cause} Give the pond a rating.", "Tailwater")

"""How a model's nodes are joined."""

from contextlib import AbstractContextManager
from graphlib import CycleError, TopologicalSorter

from outfall.hydrology.model import Catchment, Model, Node, Pond
from outfall.readers.errors import InputError, quoted, suggestion, within


def kind_of(node: Node | None) -> str:
    return "design_point" if node is None else type(node).__name__.lower()


def naming(node: Node) -> AbstractContextManager[None]:
    return within(f"{kind_of(node)} {node.id}")


def upstream_first(model: Model) -> dict[str, Node | None]:
    """Every node by its name, each after all that drain to it. A design point is None."""
    nodes: dict[str, Node] = {}
    for node in (*model.catchments, *model.reaches, *model.ponds):
        if nodes.setdefault(node.id, node) is not node or node.id in model.design_points:
            with naming(node):
                raise InputError("Another node has the same name.", field="id")
    sources: dict[str, list[str]] = {name: [] for name in nodes}
    for node in nodes.values():
        for to in targets_of(node):
            with naming(node):
                _check_target(to, nodes, model)
            sources.setdefault(to, []).append(node.id)
    try:
        order = list(TopologicalSorter(sources).static_order())
    except CycleError as error:
        with naming(nodes[error.args[1][0]]):
            raise InputError(f"These drain in a loop: {' to '.join(error.args[1])}.", field="to") from None
    _check_all_are_fed(model, nodes, sources)
    return {name: nodes.get(name) for name in order}


def targets_of(node: Node) -> list[str]:
    others = [outlet.to for outlet in node.outlets] if isinstance(node, Pond) else []
    return [name for name in dict.fromkeys([node.to, *others]) if name]


def _check_target(to: str, nodes: dict[str, Node], model: Model) -> None:
    if isinstance(nodes.get(to), Catchment):
        raise InputError(f"{quoted(to)} is a catchment. Drain to a pond, a reach or a design point.", field="to")
    if to in nodes or to in model.design_points:
        return
    known = [*(one.id for one in (*model.reaches, *model.ponds)), *model.design_points]
    twin = next((name for name in known if name.casefold() == to.casefold()), None)
    if twin or model.design_points:
        hint = f"Did you mean {twin}?" if twin else suggestion(to, known)
        raise InputError(f"There is no node {quoted(to)}. {hint}", field="to")


def _check_all_are_fed(model: Model, nodes: dict[str, Node], sources: dict[str, list[str]]) -> None:
    """A mistyped name would otherwise pass for a design point, and leave the pond that was meant dry."""
    for node in (*model.reaches, *model.ponds):
        if not sources[node.id] and getattr(node, "start_elev_ft", None) is None:
            loose = [
                f"{found[0]} drains to {quoted(name)}"
                for name, found in sources.items()
                if name not in nodes and found != [node.id]
            ]
            hint = f" Check whether it was meant where {' or '.join(loose[:5])}." if loose else ""
            with naming(node):
                raise InputError(f"Nothing drains to it.{hint}")
    if dry := [name for name in model.design_points if name not in sources]:
        raise InputError(f"Nothing drains to {quoted(dry[0])}.", field="design_points")

"""Laying an amendment's changes on a rulebook's plain data."""

from typing import Any

from outfall.law.schema.amendments import NAMED, UNDATED, WHOLE
from outfall.readers.errors import InputError, quoted, suggestion

Data = dict[str, Any]

_KEYED = ("questions", "blanks", "parts", "methods", "facts", "permit", "rainfall")
"""Deeper than a rule's own keys a value is an expression, and is replaced whole. These hold named things instead."""
_IDENTITY = (
    *("party", "kind", "starts", "once_per", "met_by", "met_by_correction"),
    *("needs_each", "in_full", "moot_by", "survives"),
)
"""What makes a clock the one that it is. Were it to change, a case across the date could run it twice or never."""


def with_additions(data: Data, changes: Data) -> Data:
    """``data`` with what ``changes`` adds for every date."""
    known = (*NAMED, *WHOLE, *UNDATED)
    for section, value in changes.items():
        if section not in known:
            cause = f"An amendment cannot change {quoted(section)}. {suggestion(section, known)}"
            raise InputError(cause.strip(), field=section)
        _keys(value, section)
    added = {section: changes[section] for section in UNDATED if section in changes}
    if "facts" in changes.get("discharges", {}):
        added["discharges"] = {"facts": changes["discharges"]["facts"]}
    procedure = list(data["procedure"])
    for name, rule in added.get("events", {}).items():
        after = _keys(rule, f"events.{name}").get("after")
        added["events"] = added["events"] | {name: {key: one for key, one in rule.items() if key != "after"}}
        if name in procedure:
            continue
        if after is not None and after not in procedure:
            cause = f"There is no event {quoted(after)}. {suggestion(str(after), procedure)}"
            raise InputError(cause, field=f"events.{name}.after")
        procedure.insert(procedure.index(after) + 1 if after else len(procedure), name)
    return {**_added(data, added, ""), "procedure": procedure}


def overlaid(data: Data, changes: Data) -> Data:
    """``data`` as ``changes`` leaves it from their date."""
    data = dict(data)
    for section in (one for one in NAMED if one in changes):
        rules = data[section] = dict(data.get(section) or {})
        for name, rule in changes[section].items():
            place = f"{section}.{name}"
            if rule is not None:
                rules[name] = _laid(rules.get(name, {}), _keys(rule, place))
            elif name not in rules:
                cause = f"No {quoted(name)} is in force to repeal. {suggestion(name, rules)}"
                raise InputError(cause.strip(), field=place)
            elif section == "letters":
                raise InputError("A letter cannot be repealed, since cases may hold drafts of it.", field=place)
            else:
                del rules[name]
    if "review" in changes:
        data["review"] = _laid(data.get("review") or {}, changes["review"])
    if "discharges" in changes:
        data["discharges"] = data["discharges"] | {"rules": _verdicts(data["discharges"], changes["discharges"])}
    return data


def check_identity(name: str, old: Any, new: Any) -> None:
    """Refuses a ``new`` clock that is not the ``old`` one with other dates or words."""
    for key in _IDENTITY:
        if repr(getattr(old, key)) != repr(getattr(new, key)):
            raise InputError(
                "An amendment cannot change whose clock it is, or what starts or meets it. To count from another step, "
                "give its due a from. Otherwise repeal it, and add a clock under a new name.",
                field=f"clocks.{name}.{key}",
            )


def sources_of(rule: Any) -> list[str]:
    sources = rule.get("sources") if isinstance(rule, dict) else None
    return _listed(sources)


def _verdicts(discharges: Data, changes: Data) -> list[Any]:
    keys = ("add", "repeal", "rules", "facts")
    if unknown := [key for key in changes if key not in keys]:
        cause = f"This key is not known here. {suggestion(unknown[0], keys)}"
        raise InputError(cause, field=f"discharges.{unknown[0]}")
    rules = _listed(changes.get("rules") or discharges["rules"])
    for source in _listed(changes.get("repeal")):
        exempting = [one for one in rules if source in sources_of(one) and one.get("verdict") == "exempt"]
        if not exempting:
            named = [name for one in rules for name in sources_of(one) if one.get("verdict") == "exempt"]
            cause = f"No exemption names {quoted(source)}. {suggestion(str(source), list(map(str, named)))}"
            raise InputError(cause.strip(), field="discharges.repeal")
        rules = [
            one | {"sources": [name for name in sources_of(one) if name != source]} if one in exempting else one
            for one in rules
            if not (one in exempting and sources_of(one) == [source])
        ]
    banned = []
    for number, rule in enumerate(_listed(changes.get("add")), 1):
        if _keys(rule, f"discharges.add.{number}").get("verdict") != "exempt":
            banned.append(rule)
            continue
        # It must not outrank a prohibition that overrides every exemption, nor lie behind its own source's ban.
        own = (n for n, one in enumerate(rules) if any(name in sources_of(rule) for name in sources_of(one)))
        rules.insert(next(own, len(rules) - 1), rule)
    return [*banned, *rules]


def _laid(rule: Data, over: Data, named: bool = False) -> Data:
    merged = dict(rule)
    for key, value in over.items():
        if value is None:
            merged.pop(key, None)
        elif isinstance(value, dict) and isinstance(rule.get(key), dict) and (named or key in _KEYED):
            merged[key] = _laid(rule[key], value, named=not named and key not in ("permit", "rainfall"))
        else:
            merged[key] = value
    return merged


def _added(data: Data, more: Data, path: str) -> Data:
    merged = dict(data)
    for key, value in more.items():
        if isinstance(value, dict) and isinstance(data.get(key), dict):
            merged[key] = _added(data[key], value, f"{path}{key}.")
        elif data.get(key, value) != value:
            raise InputError("An amendment can add to this section, but not change what is there.", field=path + key)
        else:
            merged[key] = value
    return merged


def _keys(value: Any, place: str) -> Data:
    if not isinstance(value, dict) or not value:
        raise InputError("This must be keys with their values.", field=place)
    return value


def _listed(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list) else [value] if value else []

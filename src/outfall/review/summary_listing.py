"""HydroCAD's listing of nodes, from text copied out of a PDF.

Lines break anywhere, page headers fall inside a node, and a node's name often follows its first figures.
So the text is read as a stream of labelled figures, in which a catchment ends at its peak.
"""

import re
from bisect import bisect
from dataclasses import replace
from itertools import accumulate

from outfall.hydrology.storm_names import distribution_in
from outfall.hydrology.tables import SQFT_PER_ACRE
from outfall.review.summary_rows import OtherNode, Printed, Row, Storm, Summary, Unread

_N = r"(?<![\d.,])(?:(?:[1-9]\d{0,2}(?:,\d{3}){1,2}|\d{1,9})(?:\.\d{1,6})?|\.\d{1,6})"
_INCHES = r"""(?:"|''|”|“|′′|in\b)"""
_ID = r"(?!routing)[^\s:=]{1,30}(?:\x20[^\s:=]{1,20}){0,2}"
# In each pattern a space stands for any white space, or none.
_TOKENS = {
    "total": rf"Total Runoff Area = (?P<total_area>{_N}) (?P<total_unit>ac|sf)",
    "span": rf"Time span = (?P<start>{_N}) [-\u2010-\u2014\u2212] (?P<end>{_N}) hrs,? dt = (?P<step>{_N}) hrs",
    "method": r"Runoff by (?P<how>SCS TR - 20|[\w-]+(?:\x20[\w-]+)?) method"
    r"(?P<options>(?:, (?:UH = [\w-]+|Weighted - \w+|Split Pervious/Imperv))*)",
    "rain": rf"Rainfall = (?P<depth>{_N}) {_INCHES}(?P<extras>(?:, (?:AMC|Ia/S|Duration) = {_N}|, Smoothing = \w+)*)",
    "area": rf"Runoff Area = (?P<size>{_N}) (?P<area_unit>ac|sf)",
    "impervious": rf"(?P<percent>{_N}) % Impervious(?! =)",
    "runoff": rf"(?<!Average.)Runoff Depth (?P<sign>[=>]) (?P<inches>{_N}) {_INCHES}",
    "tc": rf"Tc = (?P<minutes>{_N}) min",
    "cn": r"CN = (?P<number>WQ|\d{1,3}(?:\.\d{1,3})?(?:/\d{1,3})?)(?=Runoff|[\s,]|$)",
    "peak": rf"Runoff = (?P<cfs>{_N}) cfs(?! @)(?: (?P<volume>{_N}) (?P<volume_unit>af|cf)(?!s))?",
    "node": rf"(?<!for.)(?P<kind>(?-i:Subcatchment|Pond|Reach|Link)) (?P<id>{_ID}) :",
    "unused": rf"(?:Flow Length|Slope|Runoff Volume|Average Runoff Depth) [=>] {_N} (?:'/'|af|cf|['’\"”])?"
    rf"|(?:{_N} % )?(?:Pervious|Impervious)(?: Area)? = {_N} (?:ac|sf)",
    "routed": rf"(?:Peak Elev|Storage|Inflow|Outflow|Primary|Secondary|Tertiary|Discarded|Capacity|Max Vel"
    rf"|(?:Avg\. )?(?:Flow )?Depth|\b[nLS]) = -?{_N} (?:cfs|fps|af|cf|'/'|['’])?(?: {_N} (?:af|cf))?",
}
_TOKEN = re.compile(
    "|".join(f"(?P<{name}>{pattern})" for name, pattern in _TOKENS.items()).replace(" ", r"\s*"), re.IGNORECASE
)
_LOOKS_LIKE_DATA = re.compile(
    r"[=>] ?[-.]?\d|\w=|\d ?(?:cfs|af|cf|sf|ac|min)\b|\.\d{3} of\b|^(?=[\d., ]*$).*\d[.,]\d|Subcatchment", re.I
)
_UNITS = {"ac": 1, "af": 1, "sf": 1 / SQFT_PER_ACRE, "cf": 1 / SQFT_PER_ACRE}


def is_listing(text: str) -> bool:
    return bool(re.search(r"Runoff\s*(?:Area\s*)?=|Peak\s*Elev\s*=|Inflow\s*=", text, re.I))


def read_listing(lines: list[str]) -> Summary:
    return _Reader(lines).read()


class _Reader:
    def __init__(self, lines: list[str]) -> None:
        self.text = "\n".join(lines)
        self.starts = [0, *accumulate(len(line) + 1 for line in lines)]
        self.summary = Summary()
        self.settings = Row(0, listing=1)
        """What the headings so far say of the next catchment."""
        self.storms: list[Storm] = []
        self.storms_before: list[int] = []
        """For each catchment, how many storm headings came before it."""
        self.fresh_storm = False
        """Whether a storm's heading has come since the last catchment."""
        self.found: dict[str, re.Match[str]] = {}
        self.name = ""
        self.first = 0
        """The first catchment since the last heading."""

    def read(self) -> Summary:
        tokens = list(_TOKEN.finditer(self.text))
        rest = list(self.text)
        for place, token in enumerate(tokens):
            end = token.end()
            before = self.text[tokens[place - 1].end() if place else 0 : token.start()]
            if token["node"]:
                following = tokens[place + 1].start() if place + 1 < len(tokens) else len(self.text)
                name = self.text[end:following].split("\n")[0][:80]
                end += len(name)
                self._node(token, name.strip())
            elif token["rain"]:
                self._storm(token, before[-200:])
            elif token["span"] or token["method"] or token["total"]:
                self._heading(token)
            elif token.lastgroup not in ("unused", "routed"):
                self._figure(token)
            rest[token.start() : end] = re.sub(r"[^\n]", " ", self.text[token.start() : end])
        self._end_run()
        for number, left in enumerate("".join(rest).split("\n"), 1):
            if found := _LOOKS_LIKE_DATA.search(left := " ".join(left.split())):
                excerpt = left[max(found.start() - 60, 0) :][:200]
                self.summary.unread.append(
                    Unread(number, excerpt, "It is not as HydroCAD's listing of nodes prints it.")
                )
        self._lend_later_storms()
        self.summary.others = list(dict.fromkeys(self.summary.others))
        return self.summary

    def _node(self, token: re.Match[str], name: str) -> None:
        if token["kind"] == "Subcatchment":
            self._figure(token)
            self.name = name
        else:
            self.summary.others.append(OtherNode(token["kind"].lower(), token["id"], name))

    def _storm(self, token: re.Match[str], before: str) -> None:
        storm = Storm(rain_in=Printed.read(token["depth"]))
        found = distribution_in(before)
        if found and "hr" in before[slice(*found[1])].lower():
            storm.distribution, storm.name = found[0], " ".join(before[found[1][1] :].split())
        else:
            storm.name = before.strip().rpartition("\n")[2][-60:]
            storm.obstacle = "Its storm's heading names no 24-hour distribution that Outfall has."
        extras = re.sub(r"\s|,\s*AMC\s*=\s*2\b|,\s*Ia/S\s*=\s*0?\.20*\b", "", token["extras"]).lstrip(",")
        hours = re.match(r"([\d.]+) ?hrs", storm.name)
        if extras or (hours and not re.fullmatch(r"24(\.0*)?", hours[1])):
            storm.obstacle = f"Its storm is run with {extras or (hours and hours[0])}, which Outfall does not compute."
        self.storms.append(storm)
        self.settings.storm, self.fresh_storm = storm, True

    def _heading(self, token: re.Match[str]) -> None:
        self._end_run()
        settings = self.settings
        if token["span"]:
            # The storm of the last listing must not pass to one whose own heading was not copied.
            storm = settings.storm if self.fresh_storm else Storm()
            start, end, step = (Printed.read(token[key]).value for key in ("start", "end", "step"))
            self.settings = Row(0, listing=settings.listing + 1, storm=storm, span_h=(start, end), step_h=step)
        elif token["method"]:
            options = re.sub(r"\s", "", token["options"]).lower()
            shape = re.search(r"uh=([\w-]+)", options)
            if re.sub(r"\s", "", token["how"]).lower() != "scstr-20":
                settings.obstacle = f"Its runoff is by the {token['how']} method, which Outfall does not compute."
            elif shape and not re.fullmatch(r"scs(reach|pond)?", shape[1]):
                settings.obstacle = "Its unit hydrograph is not the standard one, SCS."
            if "weighted-q" in options or "split" in options:
                settings.doubt = "The report runs each cover apart, and the listing does not give each curve number."
        else:
            self._total(token)

    def _total(self, token: re.Match[str]) -> None:
        """Shows whether any catchment was lost in copying."""
        total = Printed.read(token["total_area"], _UNITS[token["total_unit"].lower()])
        areas = [row.area_acres for row in self.summary.rows if row.listing == self.settings.listing and row.area_acres]
        added = sum(area.value for area in areas)
        if abs(added - total.value) > total.rounding + sum(area.rounding for area in areas) + 1e-9:
            sums = f"totals {total.value:.3f} acres, but the catchments read above it come to {added:.3f}"
            self.summary.notes.append(f"Line {self._line(token)} {sums}. Check that all were copied, each once.")
        self.settings.listing += 1

    def _figure(self, token: re.Match[str]) -> None:
        kind = token.lastgroup or ""
        if kind == "impervious" and "area" not in self.found:
            return
        if kind in self.found:
            self._close()
        self.found[kind] = token
        if kind == "peak":
            self._close()

    def _close(self) -> None:
        found, name, self.found, self.name = self.found, self.name, {}, ""
        if not found:
            return
        row = replace(self.settings, line=min(map(self._line, found.values())), name=name)
        if node := found.get("node"):
            row.id = node["id"]
        if area := found.get("area"):
            row.area_acres = Printed.read(area["size"], _UNITS[area["area_unit"].lower()])
        if runoff := found.get("runoff"):
            row.runoff_in, row.cut_short = Printed.read(runoff["inches"]), runoff["sign"] == ">"
        if tc := found.get("tc"):
            row.tc_min = Printed.read(tc["minutes"])
        if peak := found.get("peak"):
            row.peak_cfs = Printed.read(peak["cfs"])
            if peak["volume"]:
                row.volume_acft = Printed.read(peak["volume"], _UNITS[peak["volume_unit"].lower()])
        if cn := found.get("cn"):
            _cover(row, cn["number"], found.get("impervious"))
        self.summary.rows.append(row)
        self.storms_before.append(len(self.storms))
        self.fresh_storm = False

    def _end_run(self) -> None:
        """Some readers copy a column of names before or after the figures beside it."""
        self._close()
        rows, counts = self.summary.rows[self.first :], self.storms_before[self.first :]
        names = [(row.id, row.name) for row in rows if row.id]
        filled = [place for place, row in enumerate(rows) if row.area_acres or row.tc_min or row.peak_cfs]
        if any(row.area_acres and not row.peak_cfs for row in rows[:-1]) and any(
            row.peak_cfs and not row.area_acres for row in rows[1:]
        ):
            for row in rows:
                row.obstacle = "The listing's lines were copied out of order. Copy it from another PDF reader."
        elif names and not all(rows[place].id and place == count for count, place in enumerate(filled)):
            # Without the heading, figures that come first may be those of a name that was not copied.
            if len(names) != len(filled) or not (rows[0].id or self.settings.span_h):
                listed = ", ".join(name for name, _ in names)
                self.summary.notes.append(f"The names {listed} could not be matched to their figures.")
                names = [("", "")] * len(filled)
            paired = zip(filled, names, strict=True)
            self.summary.rows[self.first :] = [replace(rows[at], id=id_, name=name) for at, (id_, name) in paired]
            self.storms_before[self.first :] = [counts[place] for place in filled]
        self.first = len(self.summary.rows)

    def _lend_later_storms(self) -> None:
        """A page's heading may not have been copied, and some readers copy it after the rest of its page."""
        rows = self.summary.rows
        trailing = bool(rows) and not self.storms_before[0] and self.storms_before[-1] < len(self.storms)
        last = {row.listing: count for row, count in zip(rows, self.storms_before, strict=True)}
        for row, count in zip(rows, self.storms_before, strict=True):
            if trailing or (not row.storm.rain_in and count < last[row.listing]):
                row.storm = self.storms[count]
            if trailing:
                row.doubt = row.doubt or "Its storm is taken from the heading after it, which may be another page's."

    def _line(self, token: re.Match[str]) -> int:
        return bisect(self.starts, token.start())


def _cover(row: Row, typed: str, impervious: re.Match[str] | None) -> None:
    pervious, _, paved = typed.partition("/")
    if typed.upper() == "WQ" or (paved and not impervious):
        cause = "The report runs each cover apart, and the listing does not give them. Enter its covers in a model."
        row.obstacle = row.obstacle or cause
    elif paved and impervious:
        share = min(Printed.read(impervious["percent"]).value / 100, 1)
        parts = ((1 - share, Printed.read(pervious)), (share, Printed.read(paved)))
        row.covers = tuple(part for part in parts if part[0] > 0)
    else:
        # HydroCAD computes with the rounded curve number that it prints, unless each cover is run apart.
        printed = Printed.read(typed)
        row.covers = ((1, printed if row.doubt else Printed(printed.value)),)

"""The procedure as boxes and arrows, found from what each step follows and which deadlines join steps."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from outfall.law import words
from outfall.law.explaining.outline import Box, Entry, Line, entry, joined, quote
from outfall.law.explaining.phrases import Voice
from outfall.law.explaining.procedure import PARTIES, starting
from outfall.law.explaining.vocabulary import period
from outfall.law.schema.parts import Count, Selector
from outfall.law.schema.procedure import ClockRule
from outfall.law.schema.references import walk
from outfall.law.schema.rulebook import Rulebook
from outfall.law.schema.tracks import TrackRule

_SHORT = 100


@dataclass(frozen=True)
class _Node:
    title: str
    step: Selector
    notes: tuple[str, ...] = ()
    optional: bool = False
    every_way: bool = False
    """Whether to draw each arrow into it, because the steps between may never happen."""


def charts(voice: Voice) -> Iterator[Entry]:
    yield _main_path(voice)
    yield from (_proceeding(voice, track) for track in voice.book.tracks.values())


def _main_path(voice: Voice) -> Entry:
    """It stops at each step that opens a proceeding, which has a chart of its own."""
    book, rule = voice.book, voice.book.correction
    opened: dict[str, list[str]] = {}
    for track in book.tracks.values():
        for name in {name for stage in track.stages.values() if stage.opens for name in stage.step.event}:
            opened.setdefault(name, []).append(track.label)
    inside = {name for track in book.tracks.values() for one in track.stages.values() for name in one.step.event}
    ends = dict.fromkeys((*rule.claimed.event, *rule.confirmed.event))
    reached = [rule.found]
    for name in reached:
        if name not in opened or name == rule.found:
            onward = (one for one in _onward(book, name) if one in opened or one not in inside or name == rule.found)
            reached += [one for one in onward if one not in reached and one not in ends]
    nodes = [
        _Node(
            book.events[name].label,
            Selector(event=(name,)),
            (f"Goes on in the chart {words.listing(map(quote, opened[name]), 'or')}",) if name in opened else (),
            optional=name in opened and name != rule.found,
            every_way=name in ends,
        )
        for name in (rule.found, *(one for one in book.procedure if one in reached[1:]), *ends)
    ]
    boxes = _boxes(voice, nodes)
    first = len(boxes) - len(ends)
    # The ways in which a violation ends are alternatives, and the inspection comes after any of them.
    ways = tuple(place for place, name in enumerate(ends, first) if name in rule.claimed.event)
    for place in range(first, len(boxes)):
        boxes[place] = replace(boxes[place], after=(boxes[first].after or (0,)) if place in ways else ways)
    boxes.append(Box("Correction confirmed: staff can close the case", (), (len(boxes) - 1,)))
    return _chart("From finding a violation to closing the case", "", [], boxes)


def _onward(book: Rulebook, name: str) -> Iterator[str]:
    """The steps that the procedure expects next, and those that meet a deadline which this one starts."""
    timed = {
        event
        for clock in book.clocks.values()
        if not clock.advised and any(name in one.event and not one.annulled for one in clock.starts)
        for meets in clock.met_by
        for event in meets.event
    }
    for event, rule in book.events.items():
        if event in timed or (name in rule.follows and (rule.suggest or rule.instrument)):
            yield event


def _proceeding(voice: Voice, track: TrackRule) -> Entry:
    nodes = [
        _Node(
            (stage.label or voice.book.events[stage.step.event[0]].label) + voice.cited(stage.cite),
            stage.step,
            tuple(filter(None, (f"Recorded as {voice.named(stage.step.event)}" * bool(stage.label), stage.note))),
            optional=stage.optional or stage.if_ is not None,
        )
        for stage in track.stages.values()
    ]
    openers = (name for stage in track.stages.values() if stage.opens for name in stage.step.event)
    ended = voice.about(openers, "the step that opened it").condition(track.ended)
    chart = _chart(track.label, voice.book.section(track.cite), [track.text], _boxes(voice, nodes))
    ending = entry("", "", [joined("It is over once no deadline is running and ", ended)])
    return replace(chart, lines=chart.lines + ending.lines)


def _boxes(voice: Voice, nodes: Sequence[_Node]) -> list[Box]:
    book = voice.book
    boxes: list[Box] = []
    above: list[set[int]] = []
    for place, node in enumerate(nodes):
        starts = {
            clock: [at for at, one in enumerate(nodes) if at != place and _overlaps(clock.starts, one.step)]
            for clock in book.clocks.values()
            if _overlaps(clock.met_by, node.step)
            or (clock.met_by_correction and _overlaps([book.correction.claimed], node.step))
        }
        follows = {name for event in node.step.event for name in book.events[event].follows}
        sources = {at for at, one in enumerate(nodes[:place]) if follows & set(one.step.event)}
        sources |= {at for found in starts.values() for at in found if at < place}
        # An arrow is left out where a longer way, through steps that always happen, already leads there.
        implied = {at for source in sources if not (node.every_way or nodes[source].optional) for at in above[source]}
        above.append(sources.union(*(above[at] for at in sources)))
        shown = [clock for clock, found in starts.items() if found] or [*starts][: len(starts) == 1]
        notes = (*dict.fromkeys(_deadline(voice, clock) for clock in shown), *node.notes)
        boxes.append(Box(node.title, notes, tuple(sorted(sources - implied)), node.optional))
    return boxes


def _overlaps(selectors: Sequence[Selector], step: Selector) -> bool:
    return any(
        set(one.event) & set(step.event)
        and all(set(wanted) & set(step.where.get(name, wanted)) for name, wanted in one.where.items())
        for one in selectors
    )


def _deadline(voice: Voice, clock: ClockRule) -> str:
    own = starting(voice, clock)
    own = replace(own, this=own.named(own.events))
    when = "at once" if clock.kind == "at_once" else "no set date"
    if clock.due and clock.kind != "at_once":
        due = own.time(clock.due)
        when = due.text.replace(" (a defined term)", "")
        if due.under or len(when) > _SHORT:
            periods = dict.fromkeys(period(one.count) for _, one in walk(clock.due, "") if isinstance(one, Count))
            when = f"{words.listing(periods, 'or') or 'a date'}, as that rule sets out"
    kind = "good practice" if clock.advised else "right" if clock.kind == "right" else "duty"
    whose = f"{PARTIES[clock.party].removeprefix('the ').title()}'s {kind}"
    return f"{whose}, {quote(clock.label)}: {when}" + ("" if clock.advised else voice.cited(clock.cite))


def _chart(title: str, cite: str, intro: list[str], boxes: list[Box]) -> Entry:
    steps = []
    for place, box in enumerate(boxes, start=1):
        after = f"After step {words.listing((str(at + 1) for at in box.after), 'or')}" * bool(box.after)
        after = after or "It does not depend on an earlier step here" * (place > 1)
        said = (f"Step {place}: {box.title}", "Only in some cases" * box.optional, after, *box.notes)
        steps.append(Line(" ".join(map(words.sentence, filter(None, said)))))
    return replace(entry(title, cite, [*intro, *steps]), chart=tuple(boxes))

"""Reading a case step by step: which thread each step belongs to, and whether it stands."""

from __future__ import annotations

from dataclasses import replace

from outfall.law.case import Case, Event
from outfall.law.clocks import Timer, contests_another
from outfall.law.schema.rulebook import Rulebook
from outfall.law.scope import describes
from outfall.law.standing import Standing
from outfall.law.state import Guesses, State
from outfall.law.timeline import Point, Step, arrange
from outfall.law.values import Moment


class Record:
    """Each step is judged on what had happened by then, so nothing later can unmake a step that stood."""

    def __init__(self, book: Rulebook, case: Case, guesses: Guesses) -> None:
        self.book = book
        self.case = case
        self.guesses = guesses
        self.steps: list[Step] = []
        self.to_come: list[Step] = []

    @classmethod
    def read(cls, book: Rulebook, case: Case, as_of: Moment, guesses: Guesses) -> Record:
        record = cls(book, case, guesses)
        record.to_come = arrange(book, case.events, as_of)[::-1]
        while record.to_come:
            record.add(record.to_come.pop())
        return record

    def standing(self, as_of: Moment) -> Standing:
        return Standing(State(self.book, self.case, list(self.steps), as_of, self.guesses))

    def trial(self, step: Step) -> Step:
        """How ``step`` would fare if it came next. The record is left as it is."""
        copy = Record(self.book, self.case, Guesses())
        copy.steps = list(self.steps)
        copy._place(step)
        return step

    def add(self, step: Step) -> None:
        before = self._place(step)
        if step.void:
            return
        step.late = not step.event.values.get("accepted") and self._is_late(before, step)
        annuls = step.rule.annuls
        if annuls is True or (annuls and self.standing(step.event.at).scope(step).holds(annuls)):
            target = next((above for above in step.lineage() if above.rule.instrument), None)
            if target and not target.annulled_by:
                target.annulled_by = step

    def _place(self, step: Step) -> Standing:
        """Links, appends and judges ``step``, and gives the standing just before it."""
        before = self.standing(step.event.at)
        if step.event.answers is not None:
            step.answered = next((one for one in self.steps if one.event.id == step.event.answers), None)
        if step.rule.follows:
            step.parent = self._parent(before, step, step.answered or self._asked_by(before, step))
        else:
            step.parent = step.answered
        self._append(step)
        step.defects = self._defects(step)
        step.void = bool(step.defects) or bool(step.rule.follows and step.parent and step.parent.void)
        return before

    def _append(self, step: Step) -> None:
        step.index = len(self.steps)
        self.steps.append(step)

    def _waiting_for(self, before: Standing, step: Step, kind: str | None = None) -> list[Timer]:
        """The timers of every clock that a step like this one meets, oldest first."""
        rules = ((name, self.book.clocks[name]) for name in self.book.met_by(step.name))
        clocks = [
            name
            for name, rule in rules
            if kind in (None, rule.kind) and any(describes(one, step) for one in rule.met_by)
        ]
        return sorted((timer for name in clocks for timer in before.timers(name)), key=lambda timer: timer.start.index)

    def _asked_by(self, before: Standing, step: Step) -> Step | None:
        """The start of the oldest unmet clock that ``step`` would meet."""
        timers = (timer for timer in self._waiting_for(before, step) if timer.waiting)
        parts = (self.book.clocks[name].needs_each for name in self.book.met_by(step.name))
        if each := next(filter(None, parts), None):
            timers = (timer for timer in timers if step.event.values.get(each) not in timer.parts_met)
        waiting = list(timers)
        if waiting and waiting[0].rule.kind == "right" and _has_lapsed(before, step, waiting[0]):
            others = (one for one in waiting if one.id != waiting[0].id and one.rule.kind == "right")
            waiting = [one for one in others if not _has_lapsed(before, step, one)] or waiting
        return next((timer.start for timer in waiting), None)

    def _parent(self, before: Standing, step: Step, hint: Step | None) -> Step | None:
        """The step that ``step`` follows: the one that ``hint`` points to, or else the likeliest."""
        kinds = step.rule.follows
        if hint and (above := hint.nearest(*kinds)):
            return above
        found = [
            one
            for one in self.steps
            if one.name in kinds and _agree(step, one) and (hint is None or one is hint or _under(one, hint))
        ]
        # What was only presumed, and has fallen or been used, gives way to a new presumption.
        found = [one for one in found if not (one.presumed and self._spent(one, step))]
        if len(found) > 1:
            return self._likeliest(before, step, found)
        if found or not (rule := self.book.events[kinds[-1]]).presumed:
            return next(iter(found), None)
        values = {name: step.event.values[name] for name in step.rule.match if name in step.event.values}
        presumed = Step(Event(kinds[-1], step.event.at, values), rule, step.earliest, step.latest, presumed=True)
        presumed.parent = self._parent(before, presumed, hint) if rule.follows else None
        presumed.void = bool(presumed.parent and presumed.parent.void)
        self._append(presumed)
        return presumed

    def _spent(self, parent: Step, step: Step) -> bool:
        return bool(parent.annulled_by) or (step.rule.stands_alone and self._has(parent, step.name))

    def _has(self, parent: Step, name: str) -> bool:
        return any(one.parent is parent and one.name == name and not one.void for one in self.steps)

    def _likeliest(self, before: Standing, step: Step, parents: list[Step]) -> Step:
        """A parent that stands, under which the step stands too, and that has no such step yet."""
        taken = {one.parent for one in before.state.named(step.name) if not one.void}
        appointments = (name for name in before.state.clocks() if self.book.clocks[name].kind == "appointment")
        called_off = {timer.start for name in appointments for timer in before.timers(name) if timer.mooted_by}

        def rank(parent: Step) -> tuple[bool, bool, int, bool, int]:
            fallen, has_one = bool(before.state.annulment(parent)) or parent in called_off, parent in taken
            kind = step.rule.follows.index(parent.name)
            return parent.void, fallen, kind, has_one, -parent.index if has_one or fallen else parent.index

        ranks = {parent: rank(parent) for parent in parents}
        best = min(ranks.values())
        equals = sorted((parent for parent in parents if ranks[parent][:3] == best[:3]), key=ranks.__getitem__)
        return next((parent for parent in equals if step.presumed or self._stands_under(step, parent)), equals[0])

    def _stands_under(self, step: Step, parent: Step) -> bool:
        self.steps.append(replace(step, parent=parent, index=len(self.steps)))
        defects = self._defects(self.steps[-1])
        self.steps.pop()
        return not defects

    def _defects(self, step: Step) -> dict[str, tuple[str, ...]]:
        rules = {name: rule for name, rule in self.book.on(step.day).defects.items() if step.name in rule.on.event}
        if not rules:
            return {}
        standing = self.standing(step.event.at)
        defects = {}
        for name, rule in rules.items():
            if any(one.name in rule.cured_by for one in self.to_come):
                continue
            if (scope := standing.scope(step)).matches(rule.on, step):
                defects[name] = tuple(scope.readings)
        return defects

    def _is_late(self, before: Standing, step: Step) -> bool:
        """Whether ``step`` uses a right whose time has run out."""
        rights = [one for one in self._waiting_for(before, step, "right") if _is_about(step, one)]
        oldest = {one.id: one for one in reversed(rights) if one.waiting}
        used = list(oldest.values()) or rights[-1:]
        return bool(used) and all(_has_lapsed(before, step, one) for one in used)


def standing_of(book: Rulebook, case: Case, as_of: Moment) -> Standing:
    return Record.read(book, case, as_of, Guesses()).standing(as_of)


def _has_lapsed(before: Standing, step: Step, right: Timer) -> bool:
    return isinstance(right.due, Point) and before.state.comes_after(step, right.due)


def _is_about(step: Step, right: Timer) -> bool:
    """Decisions of different kinds share a thread, so a right that is met ``beside`` its start is about one alone."""
    apart = all(one.beside for one in right.rule.met_by) and right.start.parent is not step.parent
    return right.start.same_thread(step) and not apart and not contests_another(right, step)


def _agree(step: Step, parent: Step) -> bool:
    mine, theirs = step.event.values, parent.event.values
    return all(mine[name] == theirs[name] for name in step.rule.match if name in mine and name in theirs)


def _under(step: Step, hint: Step) -> bool:
    """Whether ``step`` is in the thread that ``hint`` marks out."""
    return step.same_thread(hint) and step.name != hint.name

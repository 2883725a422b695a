"""The one way in which a town's records change: the role is checked, the town locked, a repeat recognized."""

import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from django.apps import apps
from django.db import connection, transaction
from django.db.models import Model

from outfall.readers.errors import InputError
from outfall.web.towns.access import Actor
from outfall.web.towns.canonical import digest
from outfall.web.towns.models import LogHead, Receipt, Role, Town
from outfall.web.towns.prepared import prepared

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_acting_in: ContextVar[int | None] = ContextVar("acting_in", default=None)
_ready: ContextVar[dict[Hashable, Any] | None] = ContextVar("ready", default=None)
_lock = prepared(lambda town: LogHead.objects.select_for_update().filter(town=town))


class KeyReused(InputError):
    """An idempotency key came back with other content. ``first`` is what its first use gave."""

    def __init__(self, first: object) -> None:
        super().__init__(
            "This form was already saved once, with different entries. What you see here has not been saved. "
            "Save it again to record it as well, or go to the first entry and correct that."
        )
        self.first = first


class _NotReady(Exception):
    """Leaves an action's transaction, with the key and the work that :func:`unlocked` was given."""


@contextmanager
def locked(town: Town) -> Iterator[LogHead]:
    """A transaction in which nobody else writes to ``town``. On SQLite the transaction itself is the lock."""
    with transaction.atomic():
        yield _lock(town.pk)[0]


def give_way() -> None:
    """Between two holdings of the lock. SQLite's writers do not queue, but try again every tenth of a second."""
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        time.sleep(0.11)


def action(
    role: Role,
) -> Callable[[Callable[Concatenate[Actor, Arguments], Result]], Callable[Concatenate[Actor, Arguments], Result]]:
    """Make a function of ``(actor, ...)`` an action that takes ``role``.

    With a key (``actor.once``), it must return a row, a JSON value, or a list or tuple of those.
    An action called by another is part of that one, and ignores the key.
    """

    def decorate(
        function: Callable[Concatenate[Actor, Arguments], Result],
    ) -> Callable[Concatenate[Actor, Arguments], Result]:
        name = f"{function.__module__}.{function.__qualname__}"

        @wraps(function)
        def act(actor: Actor, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
            actor.require(role)
            run = partial(function, actor, *args, **kwargs)
            if _acting_in.get() == actor.town.pk:
                with _setting(_ready, None), transaction.atomic():
                    return run()
            ready: dict[Hashable, Any] = {}
            while True:
                try:
                    with _setting(_acting_in, actor.town.pk), _setting(_ready, ready), locked(actor.town):
                        # The town and the role were read before the wait for the lock.
                        actor.town.refresh_from_db()
                        if actor.user:
                            Actor.of(actor.user, actor.town, actor.now).require(role)
                        return _once(actor, name, actor.content or digest([args, kwargs]), run) if actor.key else run()
                except _NotReady as wanted:
                    key, work = wanted.args
                ready[key] = work()

        return act

    return decorate


def unlocked(key: Hashable, work: Callable[[], Result]) -> Result:
    """Long work for an action that has changed nothing yet, for which nobody else should wait.

    The action lets go of the lock, does ``work`` and starts again, and then gets the result here. Others may have
    written meanwhile, so ``key`` holds whatever must still be the same. Within another action, the lock is kept.
    """
    if (ready := _ready.get()) is None:
        return work()
    if key not in ready:
        raise _NotReady(key, work)
    return cast(Result, ready[key])


@contextmanager
def _setting(variable: ContextVar[Result], value: Result) -> Iterator[None]:
    token = variable.set(value)
    try:
        yield
    finally:
        variable.reset(token)


def was_used(actor: Actor, key: str) -> bool:
    """Whether any action has already been done for ``actor`` with this idempotency key."""
    return Receipt.objects.visible_to(actor).filter(key__startswith=_sender(actor, key)).exists()


def first_results(actor: Actor, key: str) -> list[object]:
    """What each action gave that was done for ``actor`` with this idempotency key."""
    receipts = Receipt.objects.visible_to(actor).filter(key__startswith=_sender(actor, key)).order_by("pk")
    return [_unpack(receipt.result) for receipt in receipts]


def _sender(actor: Actor, key: str) -> str:
    return digest([actor.user, key])[:40]


def _once(actor: Actor, name: str, content: str, run: Callable[[], Result]) -> Result:
    key = _sender(actor, actor.key) + digest(name)[:24]
    if receipt := Receipt.objects.visible_to(actor).filter(key=key).first():
        first = _unpack(receipt.result)
        if receipt.content != content:
            raise KeyReused(first)
        return cast(Result, first)
    result = run()
    Receipt.objects.create(town=actor.town, key=key, content=content, result=_pack(result), at=actor.now)
    return result


def _pack(result: object) -> dict[str, Any]:
    if isinstance(result, Model):
        return {"model": result._meta.label_lower, "pk": str(result.pk)}
    if isinstance(result, list | tuple):
        return {"items": [_pack(item) for item in result], "tuple": isinstance(result, tuple)}
    return {"value": result}


def _unpack(packed: dict[str, Any]) -> object:
    if "model" in packed:
        return apps.get_model(packed["model"])._base_manager.filter(pk=packed["pk"]).first()
    if "items" in packed:
        return (tuple if packed["tuple"] else list)(_unpack(item) for item in packed["items"])
    return packed["value"]

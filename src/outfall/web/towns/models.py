from __future__ import annotations

import json
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NoReturn, Self, TypeVar
from uuid import uuid4
from zoneinfo import ZoneInfo

from django.conf import settings
from django.core.signing import Signer
from django.db import models
from django.urls import reverse
from django.utils import timezone

from outfall import law

if TYPE_CHECKING:
    from outfall.web.towns.access import Actor

Row = TypeVar("Row", bound=models.Model, covariant=True)
LINK_SIGNER_SALT = "outfall.invitation"


class Role(models.IntegerChoices):
    """Each role may do all that the lower ones may."""

    ADMINISTRATOR = 40, "Administrator"
    COORDINATOR = 30, "Coordinator"
    INSPECTOR = 20, "Inspector"
    READ_ONLY = 10, "Read-only"


class StoredRulebook(models.Model):
    sha256 = models.CharField(primary_key=True, max_length=64)
    # JSON as text: PostgreSQL's own JSON type would reorder the keys, and the hash would no longer hold.
    content = models.TextField()

    @property
    def rules(self) -> law.Rulebook:
        return rules_by_hash(self.sha256)


@lru_cache(maxsize=64)
def rules_by_hash(sha256: str) -> law.Rulebook:
    return law.parse_rulebook(json.loads(StoredRulebook.objects.get(pk=sha256).content))


class Town(models.Model):
    slug = models.SlugField(unique=True, max_length=80)
    name = models.CharField(max_length=200)
    rulebook = models.ForeignKey(StoredRulebook, models.PROTECT, related_name="+")
    readings = models.JSONField(default=dict, blank=True)

    department = models.CharField(max_length=200, blank=True)
    address = models.TextField(max_length=400, blank=True)
    phone = models.CharField(max_length=50, blank=True)
    email = models.EmailField("e-mail", blank=True)
    seal = models.ForeignKey("files.StoredFile", models.PROTECT, null=True, blank=True, related_name="+")
    remittance_address = models.TextField("address for paying fines", max_length=400, blank=True)
    signer_name = models.CharField("signer's name", max_length=200, blank=True)
    signer_title = models.CharField("signer's title", max_length=200, blank=True)
    signs_by_delegation = models.BooleanField(default=False)
    delegated_on = models.DateField("date of the written delegation", null=True, blank=True)
    public_address = models.CharField(max_length=100, blank=True, default="")
    """As typed in Settings. ``address.public_address`` gives the one in force."""
    requires_two_step = models.BooleanField(default=False)
    version = models.PositiveIntegerField(default=1)

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("matters:today", args=[self.slug])

    @property
    def rules(self) -> law.Rulebook:
        """The version in force today. It knows the others, so that each case is still worked out by its own dates."""
        book = rules_by_hash(self.rulebook_id)
        return book.on(timezone.localdate(timezone=book.zone)) if book.amendments else book

    @property
    def zone(self) -> ZoneInfo:
        return self.rules.zone


class TownQuerySet(models.QuerySet[Row]):
    def visible_to(self, actor: Actor) -> Self:
        return self.filter(town=actor.town)


class TownOwned(models.Model):
    """A row that belongs to one town. Reach it through ``objects.visible_to(actor)``."""

    town = models.ForeignKey(Town, models.PROTECT, related_name="+")

    objects = TownQuerySet.as_manager()

    class Meta:
        abstract = True


class AppendOnlyQuerySet(TownQuerySet[Row]):
    def update(self, **kwargs: Any) -> NoReturn:
        raise TypeError(f"{self.model.__name__} rows are never changed.")

    def delete(self) -> NoReturn:
        raise TypeError(f"{self.model.__name__} rows are never deleted.")


class AppendOnly(TownOwned):
    """A row that is written once."""

    objects = AppendOnlyQuerySet.as_manager()  # type: ignore[misc]

    class Meta:
        abstract = True

    def save(self, **kwargs: Any) -> None:
        if not self._state.adding:
            raise TypeError(f"{type(self).__name__} rows are never changed.")
        super().save(**{**kwargs, "force_insert": True})

    def delete(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError(f"{type(self).__name__} rows are never deleted.")


class Closure(TownOwned):
    """A day on which the town's offices were or will be shut."""

    day = models.DateField()
    reason = models.CharField(max_length=200)

    class Meta:
        ordering = ["day"]
        constraints = [models.UniqueConstraint(fields=["town", "day"], name="one_closure_a_day")]


class Membership(TownOwned):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="memberships")
    role = models.PositiveSmallIntegerField(choices=Role.choices)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["town", "user"], name="one_role_a_town")]

    def get_absolute_url(self) -> str:
        return reverse("towns:staff", args=[self.town.slug])


class Invitation(TownOwned):
    """A one-time link with which to join the staff or, where ``resets`` is set, to choose a new password."""

    class Source(models.TextChoices):
        STAFF = "", "An administrator, or setting up"
        ASKED = "asked", "Asked for on the sign-in page"
        RESTORED = "restored", "The command that restores an administrator"

    source = models.CharField(max_length=10, choices=Source.choices, blank=True, default="")
    code = models.UUIDField(default=uuid4, unique=True)
    email = models.EmailField("e-mail", blank=True)
    name = models.CharField("full name", max_length=200, blank=True)
    role = models.PositiveSmallIntegerField(choices=Role.choices)
    resets = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+")
    made_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+")
    expires_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True, blank=True)

    def get_absolute_url(self) -> str:
        return reverse("towns:staff", args=[self.town.slug])

    @property
    def link(self) -> str:
        """The secret path. It is signed, so that a copy of the database alone does not give it away."""
        return reverse("join", args=[Signer(salt=LINK_SIGNER_SALT, sep=".").sign(self.code.hex)])


class LogHead(models.Model):
    """The end of a town's chain. Whoever changes anything in the town holds the lock on this row."""

    town = models.OneToOneField(Town, models.PROTECT, primary_key=True, related_name="+")
    length = models.PositiveBigIntegerField(default=0)
    hash = models.CharField(max_length=64, blank=True)


class LogEntry(AppendOnly):
    """One change. ``body`` is what was hashed; the other columns repeat parts of it for lists."""

    number = models.PositiveBigIntegerField()
    at = models.DateTimeField()
    who = models.TextField()
    action = models.CharField(max_length=100)
    summary = models.TextField()
    subject = models.CharField(max_length=150, blank=True)
    link = models.TextField(blank=True)
    body = models.BinaryField()
    hash = models.CharField(max_length=64)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["town", "number"], name="one_chain_a_town")]
        indexes = [models.Index(fields=["town", "subject", "number"], name="log_by_subject")]

    @property
    def data(self) -> Any:
        return json.loads(bytes(self.body))["data"]


class Receipt(TownOwned):
    """What an action answered to an idempotency key."""

    key = models.CharField(max_length=64)
    content = models.CharField(max_length=64)
    result = models.JSONField()
    at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["town", "key"], name="one_receipt_a_key")]

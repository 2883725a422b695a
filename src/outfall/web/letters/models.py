from __future__ import annotations

import json
from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse

from outfall.web.files.models import StoredFile
from outfall.web.matters.models import Entry, Matter, Party
from outfall.web.towns.models import AppendOnly, StoredRulebook, TownOwned


class Letter(TownOwned):
    """A letter to one party. A draft holds only what staff gave, so that all else is worked out afresh."""

    class State(models.TextChoices):
        DRAFT = "draft", "Draft"
        ISSUED = "issued", "Issued"
        DISCARDED = "discarded", "Discarded"

    matter = models.ForeignKey(Matter, models.PROTECT, related_name="letters")
    party = models.ForeignKey(Party, models.PROTECT, related_name="letters")
    kind = models.CharField(max_length=100)
    label = models.CharField(max_length=200)
    state = models.CharField(max_length=20, choices=State.choices, default=State.DRAFT)
    answers = models.JSONField(default=dict, blank=True)
    edits = models.JSONField(default=dict, blank=True)
    # Without a name, the signer is the letterhead's.
    signer_name = models.CharField(max_length=200, blank=True)
    signer_title = models.CharField(max_length=200, blank=True)
    delegated_on = models.DateField(null=True, blank=True)
    changed_at = models.DateTimeField()
    changed_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+")
    version = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        rule = self.town.rules.letters.get(self.kind)
        return f"{self.label} {'about' if rule and rule.to else 'to'} {self.party}"

    def get_absolute_url(self) -> str:
        return reverse("letters:letter", args=[self.town.slug, self.pk])

    @property
    def is_draft(self) -> bool:
        return self.state == self.State.DRAFT


class Issue(AppendOnly):
    """A letter as it went out, and what it was written from. Its PDF is never made again."""

    letter = models.OneToOneField(Letter, models.PROTECT, related_name="issue")
    entry = models.OneToOneField(Entry, models.PROTECT, related_name="+")
    file = models.ForeignKey(StoredFile, models.PROTECT, related_name="+")
    rulebook = models.ForeignKey(StoredRulebook, models.PROTECT, related_name="+")
    # JSON as text, since its hash is in the log.
    record = models.TextField()

    @property
    def kept(self) -> Any:
        """The ``page`` as it was printed, the ``docket`` with the letter on it, the ``case`` behind that, and notes."""
        return json.loads(self.record)


class SignedCopy(AppendOnly):
    """A scan of an issued letter with its signature. The files are on ``entry``, a note on the case.

    It counts until that entry is superseded: by a striking out, or by the entry of a scan that replaces it.
    """

    letter = models.ForeignKey(Letter, models.PROTECT, related_name="signed_copies")
    entry = models.OneToOneField(Entry, models.PROTECT, related_name="signed_copy")

    class Meta:
        ordering = ["pk"]

    def get_absolute_url(self) -> str:
        return reverse("letters:signed", args=[self.town.slug, self.letter_id])

    @property
    def stands(self) -> bool:
        return not hasattr(self.entry, "superseded_by")

    @property
    def files(self) -> list[StoredFile]:
        """In the order of their pages."""
        order = self.entry.values.get("pages", [])
        return sorted(self.entry.files.all(), key=lambda file: order.index(file.pk) if file.pk in order else 0)


class TownWording(AppendOnly):
    """One version of a town's own standard wording for a kind of letter. The latest is in force."""

    kind = models.CharField(max_length=100)
    version = models.PositiveIntegerField()
    # By part: its ``text`` and the rulebook's ``standard`` that this replaced.
    parts = models.JSONField(default=dict, blank=True)
    # By name: the ``heading`` and ``text`` of a paragraph of the town's own, and the part that it comes ``after``.
    added = models.JSONField(default=dict, blank=True)

    class Meta:
        ordering = ["version"]
        constraints = [models.UniqueConstraint(fields=["town", "kind", "version"], name="one_wording_a_version")]

    def get_absolute_url(self) -> str:
        return reverse("letters:standard", args=[self.town.slug, self.kind])

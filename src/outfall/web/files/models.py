from collections.abc import Collection
from typing import IO, Any, Self

from django.conf import settings
from django.core.files.storage import default_storage
from django.db import models
from django.urls import reverse

from outfall.readers.errors import InputError
from outfall.web.files.sniffing import PLAIN
from outfall.web.towns.models import AppendOnly, TownOwned

SEALED_NAME = "Sealed file"


def storage_path(slug: str, sha256: str) -> str:
    return f"{slug}/{sha256[:2]}/{sha256}"


def thumbnail_of(path: str) -> str:
    return f"{path}.thumbnail.jpg"


class Sealing(TownOwned):
    """An administrator's order that some bytes be shown to nobody, under any name. It holds until it is lifted."""

    sha256 = models.CharField(max_length=64)
    copies = models.JSONField(default=list, blank=True)
    """The hashes of the documents that reproduce those bytes, and are closed with them."""
    reason = models.TextField(max_length=2000)
    sealed_at = models.DateTimeField()
    sealed_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+")
    lifted_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["pk"]

    @classmethod
    def in_force(cls, town_id: int) -> "dict[str, Sealing]":
        """By each hash that they close."""
        sealings: list[Sealing] = list(cls.objects.filter(town=town_id, lifted_at=None))
        return {copy: one for one in sealings for copy in one.copies} | {one.sha256: one for one in sealings}


class StoredFile(AppendOnly):
    """A file under the name it came with. Files with the same bytes share one copy in storage."""

    sha256 = models.CharField(max_length=64)
    size = models.PositiveBigIntegerField()
    name = models.CharField(max_length=200)
    content_type = models.CharField(max_length=100)
    # An index of the sealings in force, and the only column that ever changes.
    sealing = models.ForeignKey(Sealing, models.PROTECT, null=True, blank=True, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["town", "sha256", "name"], name="one_file_a_name_and_content")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("files:file", args=[self.town.slug, self.pk])

    @classmethod
    def from_db(cls, db: str | None, field_names: Collection[str], values: Collection[Any]) -> Self:
        """A sealed file loses its name and kind as it is read, so that no page has to remember to hide them."""
        file = super().from_db(db, field_names, values)
        if file.sealing_id:
            file.name, file.content_type = SEALED_NAME, PLAIN
        return file

    @property
    def is_image(self) -> bool:
        """Whether it was read as a picture, and so has a thumbnail."""
        return self.content_type.startswith("image/")

    @property
    def is_pdf(self) -> bool:
        return self.content_type == "application/pdf"

    @property
    def path(self) -> str:
        return storage_path(self.town.slug, self.sha256)

    @property
    def thumbnail_path(self) -> str:
        return thumbnail_of(self.path)

    def open(self) -> IO[bytes]:
        if self.sealing_id:
            raise InputError("An administrator has sealed this file.")
        return default_storage.open(self.path)

    def read(self) -> bytes:
        with self.open() as file:
            return file.read()

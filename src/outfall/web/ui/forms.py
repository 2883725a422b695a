"""The forms that every page builds on."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from uuid import uuid4

from django import forms
from django.core.validators import MaxLengthValidator
from django.db.models import Model
from django.utils import timezone
from django.utils.datastructures import MultiValueDict
from django.utils.html import format_html

from outfall.readers.errors import InputError
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import KeyReused, was_used
from outfall.web.towns.records import EditConflict
from outfall.web.ui.fields import ActorField

LONGEST_TEXT = 10_000


class Form(forms.Form):
    """A form that carries an idempotency key, posted as ``key`` and kept out of ``cleaned_data``."""

    def __init__(self, *args: Any, actor: Actor | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.actor = actor
        self.key = self.data.get(self.add_prefix("key")) or uuid4().hex

    @property
    def key_name(self) -> str:
        return self.add_prefix("key")

    def full_clean(self) -> None:
        for field in self.fields.values():
            if isinstance(field, ActorField) and self.actor:
                field.actor = self.actor
            if isinstance(field, forms.CharField) and field.max_length is None:
                field.max_length = LONGEST_TEXT
                field.validators.append(MaxLengthValidator(LONGEST_TEXT))
        with timezone.override(self.actor.town.zone if self.actor else timezone.get_current_timezone()):
            super().full_clean()

    def was_saved(self) -> bool:
        """Whether this is a second sending, which must not be refused for clashing with its own first."""
        return self.actor is not None and was_used(self.actor, self.key)

    def once(self) -> Actor:
        """The actor to pass to an action, so that this form sent twice acts once."""
        assert self.actor, "This form was made without an actor."
        # What was posted, and not what it was cleaned to, which may hold the present moment.
        # Nor the form's fields, which may differ once the first sending has been saved.
        posted = self.data.lists() if isinstance(self.data, MultiValueDict) else self.data.items()
        typed = {name: value for name, value in posted if name != "csrfmiddlewaretoken"}
        return self.actor.once(self.key, [typed, dict(self.files.lists())])

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Show an InputError from the block beside its field, and carry on after the block."""
        try:
            yield
        except KeyReused as error:
            self.key = uuid4().hex
            address = getattr(error.first, "get_absolute_url", None)
            link = format_html('<a href="{}">See the first entry.</a>', address()) if address else ""
            self.add_error(None, format_html("{} {}", error.message, link))
        except InputError as error:
            if isinstance(error, EditConflict):
                self.data = self.data.copy()  # type: ignore[attr-defined]
                self.data[self.add_prefix("version")] = str(error.version)
            self.add_error(error.field if error.field in self.fields else None, error.message)


class EditForm(Form):
    """Adds a record or, given ``record``, edits it. Then ``cleaned_data`` holds the ``version`` that the user saw."""

    def __init__(self, *args: Any, record: Model | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.record = record
        if record is not None:
            self.fields["version"] = forms.IntegerField(widget=forms.HiddenInput)
            self.initial.update({name: getattr(record, name) for name in self.fields if hasattr(record, name)})

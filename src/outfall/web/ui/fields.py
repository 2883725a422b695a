"""Form fields that take what people type, and say what is wrong with the rest."""

from collections.abc import Callable
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any, TypeVar

from django import forms
from django.utils import timezone

from outfall.readers.dates import read_date, read_moment
from outfall.readers.errors import InputError, quoted
from outfall.readers.numbers import read_count, read_money, read_number
from outfall.readers.text import printable
from outfall.web.towns.access import Actor

Value = TypeVar("Value")

_TEXT_ERRORS: dict[str, Any] = {
    "max_length": "This is %(show_value)d characters long. Shorten it to %(limit_value)d.",
    "null_characters_not_allowed": "This holds a hidden character that cannot be saved. Type it again.",
}


class ActorField(forms.Field):
    """A field that needs to know who fills it in. The form sets ``actor`` before cleaning."""

    actor: Actor


class LineField(forms.CharField):
    """One line of text."""

    default_error_messages = _TEXT_ERRORS

    def __init__(self, *, max_length: int = 200, **kwargs: Any) -> None:
        super().__init__(max_length=max_length, **kwargs)

    def to_python(self, value: Any) -> str:
        return " ".join((super().to_python(value) or "").split())


class TextField(forms.CharField):
    """Several lines of text, with plain line ends."""

    default_error_messages = _TEXT_ERRORS

    def __init__(self, *, max_length: int = 10_000, rows: int = 3, **kwargs: Any) -> None:
        kwargs.setdefault("widget", forms.Textarea({"rows": rows}))
        super().__init__(max_length=max_length, **kwargs)

    def to_python(self, value: Any) -> str:
        return "\n".join((super().to_python(value) or "").splitlines())


class PhoneField(LineField):
    widget = forms.TextInput({"type": "tel", "class": "short"})

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=50, **kwargs)


class EmailField(forms.EmailField):
    default_error_messages = {**_TEXT_ERRORS, "invalid": "This is not an e-mail address, like name@example.org."}

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=254, **kwargs)


class DateInput(forms.TextInput):
    """The browser's date picker. That shows nothing but a real date, so other text comes back in a plain box."""

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        try:
            value, kind = (read_date(str(value)).isoformat() if value else ""), "date"
        except InputError:
            kind = "text"
        context = super().get_context(name, value, attrs)
        context["widget"]["type"] = kind
        return context


class TimeInput(forms.TextInput):
    """The browser's time picker, or a plain box for text that it would not show."""

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        context = super().get_context(name, value, attrs)
        try:
            native = not value or f"{time.fromisoformat(value):%H:%M}" == value
        except ValueError:
            native = False
        context["widget"]["type"] = "time" if native else "text"
        context["widget"]["attrs"]["required"] = False
        return context


class DateField(forms.Field):
    widget = DateInput({"class": "short"})

    def to_python(self, value: Any) -> date | None:
        return _read(read_date, value)


class MomentInput(forms.MultiWidget):
    template_name = "ui/moment.html"
    time_optional = True

    def __init__(self) -> None:
        super().__init__({"": DateInput(), "time": TimeInput()})

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        return super().get_context(name, value, attrs) | {"time_optional": self.time_optional}

    def decompress(self, value: date | str | None) -> list[str]:
        if isinstance(value, str):
            try:
                value = read_moment(value, timezone.get_current_timezone())
            except InputError:
                return [str(value), ""]
        if isinstance(value, datetime):
            local = timezone.localtime(value)
            return [local.date().isoformat(), f"{local:%H:%M}"]
        return [value.isoformat() if value else "", ""]


class MomentField(forms.Field):
    """A date (posted as ``NAME``) and perhaps a time (``NAME_time``): a date, or a datetime in the town's zone."""

    widget = MomentInput

    def __init__(self, *, time_required: bool = False, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.time_required = time_required
        self.widget.time_optional = not time_required

    def to_python(self, value: Any) -> date | datetime | None:
        day, clock = ((part or "").strip() for part in value)
        if clock and not day:
            raise forms.ValidationError(f"Give the date that goes with the time {quoted(printable(clock))}.")
        moment = _read(lambda text: read_moment(text, timezone.get_current_timezone()), f"{day} {clock}")
        if moment and self.time_required and not isinstance(moment, datetime):
            raise forms.ValidationError("Give the time of day as well.")
        return moment


class MoneyField(forms.Field):
    widget = forms.TextInput({"inputmode": "decimal", "class": "short money"})

    def to_python(self, value: Any) -> Decimal | None:
        return _read(read_money, value)


class NumberField(forms.Field):
    widget = forms.TextInput({"inputmode": "decimal", "class": "short"})

    def __init__(self, *, whole: bool, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.whole = whole

    def to_python(self, value: Any) -> int | Decimal | None:
        return _read(read_count, value) if self.whole else _read(read_number, value)


def _read(reader: Callable[[str], Value], value: object) -> Value | None:
    text = "" if value is None else str(value).strip()
    try:
        return reader(text) if text else None
    except InputError as error:
        raise forms.ValidationError(printable(error.message)) from None

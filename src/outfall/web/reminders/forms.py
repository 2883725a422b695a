import re
from datetime import time
from typing import Any
from urllib.parse import urlsplit

from django import forms

from outfall.readers.dates import read_time
from outfall.readers.errors import InputError
from outfall.web.reminders import smtp
from outfall.web.reminders.models import Cases, Mailer
from outfall.web.ui.fields import EmailField, LineField, NumberField, TimeInput
from outfall.web.ui.forms import EditForm, Form

_HOST = re.compile(r"[\w-]+(\.[\w-]+)*\.?|[0-9a-fA-F:]*::?[0-9a-fA-F]*:[0-9a-fA-F:]*")
_SERVER_FIELDS = ("host", "port", "security", "username", "password")


class DigestForm(Form):
    cases = forms.ChoiceField(
        label="What should it cover?",
        choices=[*Cases.choices, ("none", "Send me no digest")],
        widget=forms.RadioSelect,
    )


class FeedForm(Form):
    cases = forms.ChoiceField(label="What should it show?", choices=Cases.choices, widget=forms.RadioSelect)


class MailForm(EditForm):
    host = LineField(label="Mail server", max_length=253, help_text="Its SMTP name, such as smtp.example.org.")
    port = NumberField(whole=True, initial=587)
    security = forms.ChoiceField(
        label="Encryption", choices=Mailer.Security.choices, widget=forms.RadioSelect, initial=Mailer.Security.STARTTLS
    )
    username = LineField(label="User name", max_length=254, required=False)
    password = forms.CharField(
        required=False,
        strip=False,
        max_length=500,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        help_text="Many providers want an app password here. Leave it empty to keep the one that is saved.",
    )
    sender = EmailField(label="Address to send from")
    site_address = LineField(label="Address of this site", help_text="As staff type it. The digest's links lead there.")
    hour = LineField(label="Hour of the digest", initial="07:00", widget=TimeInput({"class": "short"}))
    paused = forms.BooleanField(
        label="Send no digests for now", required=False, help_text="This also stops invitations and password links."
    )

    def __init__(self, *args: Any, record: Mailer | None, **kwargs: Any) -> None:
        super().__init__(*args, record=record, **kwargs)
        if record:
            self.initial["hour"] = f"{record.hour:%H:%M}"
        for name in _SERVER_FIELDS if smtp.installed_server() else ():
            del self.fields[name]

    def clean_host(self) -> str:
        if not _HOST.fullmatch(host := str(self.cleaned_data["host"])):
            raise forms.ValidationError("Give only the server's name, such as smtp.example.org, without its port.")
        return host

    def clean_port(self) -> int:
        if not 1 <= (port := int(self.cleaned_data["port"])) <= 65535:
            raise forms.ValidationError("A port is a number from 1 to 65535.")
        return port

    def clean_hour(self) -> time:
        try:
            return read_time(self.cleaned_data["hour"])
        except InputError as error:
            raise forms.ValidationError(error.message) from None

    def clean_site_address(self) -> str:
        try:
            parts = urlsplit(self.cleaned_data["site_address"])
        except ValueError:
            parts = urlsplit("")
        if parts.scheme not in ("http", "https") or not parts.hostname or re.search(r"[\s@]", parts.netloc):
            raise forms.ValidationError("Write it like https://outfall.example.org or http://town-pc:8000.")
        return f"{parts.scheme}://{parts.netloc}"

"""A file field that loses nothing. A browser forgets chosen files when a form comes back, so they are stored first."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.core.signing import BadSignature, Signer
from django.forms.widgets import Input

from outfall.readers.errors import InputError
from outfall.web.files.actions import MAX_MEGABYTES, store
from outfall.web.files.models import StoredFile
from outfall.web.ui.fields import ActorField

_SALT = "outfall.kept-file"


class FilesInput(Input):
    input_type = "file"
    needs_multipart_form = True
    template_name = "files/input.html"
    kept: list[StoredFile] | None = None

    def value_from_datadict(self, data: Mapping[str, Any], files: Mapping[str, Any], name: str) -> dict[str, list[Any]]:
        dropped = _all(data, f"{name}-drop")
        return {"new": _all(files, name), "kept": [ref for ref in _all(data, f"{name}-kept") if ref not in dropped]}

    def value_omitted_from_data(self, data: Mapping[str, Any], files: Mapping[str, Any], name: str) -> bool:
        return False

    def use_required_attribute(self, initial: Any) -> bool:
        return False

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        initial = [value] if isinstance(value, StoredFile) else value if isinstance(value, list) else []
        context = super().get_context(name, None, attrs)
        kept = initial if self.kept is None else self.kept
        context["kept"] = [(file, Signer(salt=_SALT).sign(str(file.pk))) for file in kept]
        return context


class FilesField(ActorField):
    """Cleans to a list of StoredFile. Without ``multiple`` it holds at most one, and a new file replaces the old."""

    widget = FilesInput

    def __init__(self, *, multiple: bool = True, accept: str = "", help_text: str = "", **kwargs: Any) -> None:
        limit = f"Up to {MAX_MEGABYTES} MB{' each' if multiple else ''}."
        super().__init__(help_text=f"{help_text} {limit}".strip(), **kwargs)
        self.multiple = multiple
        self.widget.attrs.update(multiple=multiple, accept=accept or False)

    def clean(self, value: dict[str, list[Any]]) -> list[StoredFile]:
        files: list[StoredFile] = []
        problems = []
        for reference in value["kept"]:
            try:
                files.append(StoredFile.objects.visible_to(self.actor).get(pk=Signer(salt=_SALT).unsign(reference)))
            except (BadSignature, StoredFile.DoesNotExist):
                problems.append("A file chosen earlier cannot be found. Choose it again.")
        for upload in value["new"]:
            try:
                files.append(store(self.actor, upload))
            except InputError as error:
                problems.append(error.message)
        files = list(dict.fromkeys(files)) if self.multiple else files[-1:]
        self.widget.kept = files
        if self.required and not files and not problems:
            problems.append("Choose a file.")
        if problems:
            raise forms.ValidationError(problems)
        return files


def _all(data: Mapping[str, Any], name: str) -> list[Any]:
    return list(data.getlist(name) if hasattr(data, "getlist") else data.get(name, []))

"""Letters and files."""

from datetime import datetime
from typing import Annotated, Any

import ninja
from django.http import FileResponse
from django.shortcuts import get_object_or_404
from ninja import Query, Schema
from pydantic import Field

from outfall.readers.errors import within
from outfall.web.api.models import Scope
from outfall.web.api.v1.errors import Refusal
from outfall.web.api.v1.operations import Topic
from outfall.web.api.v1.paging import Paging, Record, kept_as, page_of
from outfall.web.api.v1.values import Id, Line, one_of
from outfall.web.files.actions import store
from outfall.web.files.models import StoredFile
from outfall.web.files.views import respond
from outfall.web.letters.listing import marked_letters
from outfall.web.towns.access import Actor

topic = Topic("Letters and files")
State = Annotated[str, one_of(("draft", "issued"))]
_BYTES = {"description": "The file.", "content": {"*/*": {"schema": {"type": "string", "format": "binary"}}}}


class File(Schema):
    id: int
    name: str
    size: int = Field(description="In bytes.")
    content_type: str
    sha256: str
    sealed: bool = Field(description="A sealed file has lost its name, and cannot be downloaded.")

    @staticmethod
    def resolve_sealed(file: StoredFile) -> bool:
        return file.sealing_id is not None


class Letter(Record):
    case: int = kept_as("matter_id")
    party: int = kept_as("party_id")
    to: str = kept_as("party.person.name")
    kind: str
    label: str
    state: State
    changed_at: datetime = Field(description="When it was issued or, for a draft, last saved.")
    file: File | None = Field(description="The PDF as it was issued.")
    signed: bool = Field(description="Whether a signed copy is on file.")
    struck: bool = Field(description="Whether its step was struck out.")

    @staticmethod
    def resolve_file(letter: Any) -> StoredFile | None:
        return letter.issue.file if hasattr(letter, "issue") else None


class LetterSearch(Paging):
    case: Id | None = None
    kind: Line | None = None
    state: State | None = None


@topic.reads("/letters", page_of(Letter))
def list_letters(actor: Actor, query: Query[LetterSearch]) -> dict[str, Any]:
    """List drafts and issued letters.

    Only a person issues a letter, on its page.
    """
    rows = marked_letters(actor).select_related("issue__file")
    return query.by_id(query.narrow(rows, case="matter", kind="kind", state="state"))


@topic.reads("/letters/{id}", Letter)
def get_letter(actor: Actor, id: Id) -> Any:
    """Read a letter."""
    return get_object_or_404(marked_letters(actor), pk=id)


@topic.does("POST /files", Scope.FILES, File, status=201)
def upload_file(actor: Actor, file: ninja.File[ninja.UploadedFile]) -> StoredFile:
    """Upload a file, to attach by its id.

    The same bytes under the same name give the same id, so this is safe to repeat.
    """
    with within("file"):
        return store(actor, file)


@topic.reads("/files/{id}", File)
def get_file(actor: Actor, id: Id) -> StoredFile:
    """Read a file's name, size and hash."""
    return get_object_or_404(StoredFile.objects.visible_to(actor), pk=id)


@topic.reads("/files/{id}/content", None, refusals=(410,), responses={200: _BYTES})
def download_file(actor: Actor, id: Id) -> FileResponse:
    """Download a file, byte for byte."""
    if (file := get_file(actor, id)).sealing_id:
        raise Refusal("sealed", "An administrator has sealed this file.")
    return respond(file, download=True)

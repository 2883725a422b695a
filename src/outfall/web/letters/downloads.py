"""A letter as a file: the PDF that is the record, and the Word file that can be edited."""

from dataclasses import replace
from io import BytesIO

from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect

from outfall import documents
from outfall.readers.errors import InputError
from outfall.web.files.views import respond
from outfall.web.letters.actions import find_letter
from outfall.web.letters.models import Letter
from outfall.web.letters.proofs import Proof
from outfall.web.letters.sheets import as_issued
from outfall.web.portal.links import addressed, links_of
from outfall.web.towns.access import Actor, town_view
from outfall.web.towns.models import Role
from outfall.web.ui.views import LostFile


@town_view(Role.READ_ONLY)
def pdf(request: HttpRequest, actor: Actor, pk: int) -> HttpResponseBase:
    found = find_letter(actor, pk)
    if found.state == Letter.State.ISSUED:
        return respond(found.issue.file, download="download" in request.GET)
    if not found.is_draft:
        return redirect(found)
    try:
        return draft_pdf(Proof.of(actor, found).document)
    except InputError:  # The preview says what does not fit.
        return redirect(found)


@town_view(Role.READ_ONLY)
def word(request: HttpRequest, actor: Actor, pk: int) -> HttpResponseBase:
    found = find_letter(actor, pk)
    if found.state == Letter.State.ISSUED:
        try:
            document = addressed(as_issued(found.issue), links_of(actor).filter(letters=found).first())
            return word_file(document, f"{found.issue.file.name.removesuffix('.pdf')} editable copy")
        except FileNotFoundError:
            raise LostFile from None
    if not found.is_draft:
        return redirect(found)
    proof = Proof.of(actor, found)
    try:
        return word_file(replace(proof.document, draft=True), f"{proof.dossier.matter.number} {found.label} draft")
    except InputError:  # The preview says what is wrong with the seal.
        return redirect(found)


def draft_pdf(document: documents.Letter) -> HttpResponse:
    headers = {
        "Content-Disposition": 'inline; filename="draft.pdf"',
        "Content-Security-Policy": "default-src 'none'; frame-ancestors 'self'; object-src 'self'",
    }
    content = documents.render_letter(replace(document, draft=True))
    return HttpResponse(content, content_type="application/pdf", headers=headers)


def word_file(document: documents.Letter, name: str) -> FileResponse:
    # python-docx is slow to load, and few pages need it.
    from outfall.documents.word import MEDIA_TYPE, render_word

    content = BytesIO(render_word(document))
    return FileResponse(content, as_attachment=True, filename=f"{name}.docx", content_type=MEDIA_TYPE)

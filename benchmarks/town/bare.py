"""A Django site of one page, with no middleware and no database, on the same web server as Outfall."""

import socket

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from waitress import serve

PAGE = "<!doctype html><title>{{ title }}</title><h1>{{ title }}</h1>"


def page(request: HttpRequest) -> HttpResponse:
    return render(request, "page.html", {"title": "A bare page"})


urlpatterns = [path("", page)]

if __name__ == "__main__":
    loaders = [
        ("django.template.loaders.cached.Loader", [("django.template.loaders.locmem.Loader", {"page.html": PAGE})])
    ]
    templates = [{"BACKEND": "django.template.backends.django.DjangoTemplates", "OPTIONS": {"loaders": loaders}}]
    settings.configure(ROOT_URLCONF=__name__, ALLOWED_HOSTS=["127.0.0.1"], TEMPLATES=templates)
    listener = socket.create_server(("127.0.0.1", 0))
    print(f"Serving at http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    serve(get_wsgi_application(), sockets=[listener], threads=8)

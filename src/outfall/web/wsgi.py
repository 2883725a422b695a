"""The application, for a WSGI server other than the one that ``outfall serve`` runs."""

from django.core.wsgi import get_wsgi_application

from outfall.web import site

site.start(migrate=False)
application = get_wsgi_application()

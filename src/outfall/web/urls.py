"""Every route. Those of a town lie under ``/t/<slug>/``."""

from django.urls import include, path

from outfall.web.reminders import views as reminders
from outfall.web.towns import link_views
from outfall.web.towns import views as towns

in_town = [
    path("", include("outfall.web.matters.urls")),
    path("", include("outfall.web.maps.urls")),  # Routes are tried in order, and a map asks for many at once.
    path("", include("outfall.web.towns.urls")),
    path("", include("outfall.web.places.urls")),
    path("", include("outfall.web.files.urls")),
    path("", include("outfall.web.letters.urls")),
    path("", include("outfall.web.rules.urls")),
    path("", include("outfall.web.rules.loading_urls")),
    path("", include("outfall.web.proceedings.urls")),
    path("", include("outfall.web.hearings.urls")),
    path("", include("outfall.web.practices.urls")),
    path("", include("outfall.web.spills.urls")),
    path("", include("outfall.web.approvals.urls")),
    path("", include("outfall.web.ledger.urls")),
    path("", include("outfall.web.records.urls")),
    path("", include("outfall.web.reminders.urls")),
    path("", include("outfall.web.reviews.urls")),
    path("", include("outfall.web.permits.urls")),
    path("", include("outfall.web.construction.urls")),
    path("", include("outfall.web.upkeep.urls")),
    path("", include("outfall.web.noncompliance.urls")),
    path("", include("outfall.web.portal.urls")),
    path("", include("outfall.web.assets.urls")),
    path("", include("outfall.web.tracing.urls")),
    path("", include("outfall.web.imports.urls")),
    path("", include("outfall.web.exports.urls")),
    path("", include("outfall.web.backups.urls")),
    path("", include("outfall.web.servers.urls")),
    path("", include("outfall.web.complaints.urls")),
    path("", include("outfall.web.public.urls")),
    path("", include("outfall.web.fieldwork.urls")),
    path("", include("outfall.web.screening.urls")),
    path("", include("outfall.web.phone.urls")),
    path("", include("outfall.web.activities.urls")),
    path("", include("outfall.web.dashboard.urls")),
    path("", include("outfall.web.reports.urls")),
    path("", include("outfall.web.api.urls")),
    path("", include("outfall.web.integrity.urls")),
    path("", include("outfall.web.starting.urls")),
    path("", include("outfall.web.search.urls")),
]

urlpatterns = [
    path("", towns.home, name="home"),
    path("", include("outfall.web.accounts.urls")),
    path("", include("outfall.web.https.urls")),
    path("join/<str:token>/", link_views.join, name="join"),
    path("password/forgot/", link_views.forgot, name="forgot"),
    path("calendar/<str:token>.ics", reminders.feed, name="feed"),
    path("r/", include("outfall.web.portal.urls_outside")),
    path("api/v1/", include("outfall.web.api.urls_v1")),
    path("open311/", include("outfall.web.open311.urls")),
    path("report/<slug:slug>/", include("outfall.web.public.urls_outside")),
    path("t/<slug:slug>/", include(in_town)),
]

handler400 = "outfall.web.ui.views.bad_request"
handler403 = "outfall.web.ui.views.forbidden"
handler404 = "outfall.web.ui.views.not_found"
handler500 = "outfall.web.servers.views.server_error"

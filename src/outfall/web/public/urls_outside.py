from django.urls import path

from outfall.web.public.views import asking, pin, reporting

app_name = "public"
urlpatterns = [
    path("", reporting.report, name="report"),
    # What follows /r/ is kept out of the server's reports of errors.
    path("r/<str:code>/", reporting.follow, name="follow"),
    path("recent/", reporting.recent, name="recent"),
    path("allowed/", asking.allowed, name="allowed"),
    path("permit/", asking.permit, name="permit"),
    path("map/start/", pin.start, name="start"),
    path("map/lots/", pin.lots, name="lots"),
]

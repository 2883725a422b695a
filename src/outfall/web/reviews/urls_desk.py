from django.urls import path

from outfall.web.reviews.views import findings, projects

urlpatterns = [
    path("plans/", projects.projects, name="list"),
    path("plans/start/", projects.intake, name="start"),
    path("plans/<int:pk>/", findings.findings, name="findings"),
    path("plans/<int:pk>/file/", projects.download, name="download"),
    path("plans/<int:pk>/revisions/add/", projects.intake, name="revise"),
]

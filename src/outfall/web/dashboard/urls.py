from django.urls import path

from outfall.web.dashboard import views

app_name = "dashboard"
urlpatterns = [
    path("dashboard/", views.dashboard, name="dashboard"),
    path("dashboard/page.pdf", views.pdf, name="pdf"),
    path("dashboard/<slug:chart>/", views.records, name="records"),
]

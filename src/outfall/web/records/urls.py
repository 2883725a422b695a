from django.urls import path

from outfall.web.records import views

app_name = "records"
urlpatterns = [
    path("cases/<int:pk>/record/", views.make, name="make"),
    path("cases/<int:pk>/record/public/", views.make, {"public": True}, name="make_public"),
    path("records/<int:pk>/", views.record, name="record"),
    path("records/<int:pk>/pdf/", views.pdf, name="pdf"),
    path("cases/<int:pk>/attachments/", views.attachments, name="attachments"),
    path("cases/<int:pk>/attachments/<int:file_pk>/seal/", views.seal, name="seal"),
    path("cases/<int:pk>/attachments/<int:file_pk>/unseal/", views.seal, {"undo": True}, name="unseal"),
]

from django.urls import path

from outfall.web.complaints import views

app_name = "complaints"
urlpatterns = [
    path("complaints/", views.complaints, name="list"),
    path("complaints/<int:pk>/", views.complaint, name="complaint"),
    path("complaints/<int:pk>/case/", views.start_case, name="start_case"),
    path("complaints/<int:pk>/aside/", views.set_aside, name="set_aside"),
    path("complaints/<int:pk>/refer/", views.refer, name="refer"),
    path("complaints/<int:pk>/repeats/<int:other>/", views.duplicate, name="duplicate"),
    path("inbox/", views.reports, name="inbox"),
]

from django.urls import path

from outfall.web.practices import views

app_name = "practices"
urlpatterns = [
    path("settings/practices/", views.practices, name="list"),
    path("settings/practices/add/", views.practice_form, name="add"),
    path("settings/practices/<int:pk>/", views.practice, name="practice"),
    path("settings/practices/<int:pk>/edit/", views.practice_form, name="edit"),
    path("settings/practices/<int:pk>/retire/", views.retire, name="retire"),
    path("settings/practices/<int:pk>/restore/", views.restore, name="restore"),
]

from django.urls import path

from outfall.web.files import views

app_name = "files"
urlpatterns = [
    path("files/<int:pk>/", views.file, name="file"),
    path("files/<int:pk>/thumbnail/", views.thumbnail, name="thumbnail"),
]

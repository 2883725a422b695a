from django.urls import path

from outfall.web.proceedings import views

app_name = "proceedings"
urlpatterns = [
    path("proceedings/", views.proceedings, name="list"),
    path("cases/<int:pk>/parties/<int:party_pk>/proceedings/", views.choose, name="choose"),
    path("cases/<int:pk>/parties/<int:party_pk>/proceedings/<slug:name>/", views.track, name="track"),
]

from django.urls import path

from outfall.web.letters import views

app_name = "letters"
urlpatterns = [
    path("cases/<int:pk>/parties/<int:party_pk>/letters/", views.choose, name="choose"),
    path("cases/<int:pk>/parties/<int:party_pk>/letters/<slug:kind>/", views.write, name="write"),
    path("letters/<int:pk>/", views.letter, name="letter"),
    path("letters/<int:pk>/pdf/", views.pdf, name="pdf"),
    path("letters/<int:pk>/wording/<slug:part>/", views.wording, name="wording"),
    path("letters/<int:pk>/letterhead/", views.letterhead, name="letterhead"),
    path("letters/<int:pk>/recipient/", views.recipient, name="recipient"),
    path("letters/<int:pk>/count/", views.count, name="count"),
    path("letters/<int:pk>/discard/", views.discard, name="discard"),
]

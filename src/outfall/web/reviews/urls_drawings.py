from django.urls import path

from outfall.web.reviews import views_flows, views_hydrocad, views_permit, views_quick

urlpatterns = [
    path("plans/permit/", views_permit.permit, name="permit"),
    path("plans/quick-check/", views_quick.quick, name="quick"),
    path("plans/<int:pk>/flows/", views_flows.flows, name="flows"),
    path("plans/<int:pk>/hydrocad/<slug:side>/", views_hydrocad.hydrocad, name="hydrocad"),
]

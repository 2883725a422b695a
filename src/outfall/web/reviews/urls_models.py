from django.urls import path

from outfall.web.reviews.views import drainage

_SIDE = "plans/<int:pk>/model/<str:side>/"
urlpatterns = [
    path("plans/<int:pk>/model/proposed/copy/", drainage.copy, name="copy_model"),
    path(_SIDE, drainage.model, name="model"),
    path(f"{_SIDE}paste/", drainage.paste, name="paste_catchments"),
    path(f"{_SIDE}settings/", drainage.settings, name="model_settings"),
    path(f"{_SIDE}<str:kind>/add/", drainage.node, name="add_node"),
    path(f"{_SIDE}<str:kind>/<int:index>/", drainage.node, name="node"),
    path(f"{_SIDE}<str:kind>/<int:index>/remove/", drainage.remove, name="remove_node"),
]

from outfall.web.reviews import urls_desk, urls_drawings, urls_editing, urls_models

app_name = "reviews"
urlpatterns = [*urls_desk.urlpatterns, *urls_editing.urlpatterns, *urls_drawings.urlpatterns, *urls_models.urlpatterns]

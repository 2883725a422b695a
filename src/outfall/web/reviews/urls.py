from outfall.web.reviews import urls_desk, urls_drawings, urls_editing

app_name = "reviews"
urlpatterns = [*urls_desk.urlpatterns, *urls_editing.urlpatterns, *urls_drawings.urlpatterns]

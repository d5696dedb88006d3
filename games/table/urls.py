from django.urls import path

from games.table import views

urlpatterns = [
    path("guided/", views.table, name="guided"),
    path("watch/<slug:token>/", views.table, name="watch"),
    path("<int:pk>/", views.table, name="table"),
    path("<int:pk>/replay/", views.table, name="replay"),
]

from django.urls import path

from cubecreatures.tables import door_views, views

app_name = "tables"
urlpatterns = [
    path("join/", door_views.code, name="code"),
    path("join/<slug:token>/", door_views.invitation, name="invitation"),
    path("door/<slug:token>/", door_views.door, name="door"),
    path("tables/<int:pk>/door/", door_views.set_door, name="set_door"),
    path("poll/<slug:token>/", views.poll, name="poll"),
    path("tables/<int:pk>/seats/<slug:letter>/", views.change_seat, name="change_seat"),
    path("tables/<int:pk>/abandon/", views.abandon, name="abandon"),
]

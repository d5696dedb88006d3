from django.urls import path

from cubecreatures.tables import views

app_name = "tables"
urlpatterns = [
    path("join/<slug:token>/", views.invitation, name="invitation"),
    path("poll/<slug:token>/", views.poll, name="poll"),
    path("tables/<int:pk>/seats/<slug:letter>/", views.change_seat, name="change_seat"),
    path("tables/<int:pk>/abandon/", views.abandon, name="abandon"),
]

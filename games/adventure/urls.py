from django.urls import path

from games.adventure import views

app_name = "adventure"
urlpatterns = [
    path("", views.path_map, name="map"),
    path("rivals/<slug:key>/", views.meet, name="rival"),
    path("rivals/<slug:key>/play/", views.play, name="play"),
    path("rivals/<slug:key>/wear/", views.wear, name="wear"),
    path("rivals/<slug:key>/copy/", views.copy, name="copy"),
]

from django.urls import path

from games.table import views

urlpatterns = [
    path("guided/", views.guided, name="guided"),
    path("watch/<slug:token>/", views.watch, name="watch"),
    path("<int:pk>/", views.table, name="table"),
    path("<int:pk>/move/", views.move, name="move"),
    path("<int:pk>/undo/", views.undo, name="undo"),
    path("<int:pk>/hint/", views.hint, name="hint"),
    path("<int:pk>/players/", views.players, name="players"),
    path("<int:pk>/share/", views.share, name="share"),
    path("<int:pk>/replay/", views.replay, name="replay"),
]

from django.urls import path

from games.lab import views

app_name = "lab"
urlpatterns = [
    path("", views.new, name="new"),
    path("<int:pk>/", views.run, name="run"),
    path("<int:pk>/progress/", views.progress, name="progress"),
    path("<int:pk>/cancel/", views.cancel, name="cancel"),
    path("<int:pk>/resume/", views.resume, name="resume"),
    path("<int:pk>/again/", views.again, name="again"),
    path("<int:pk>/copy/", views.copy, name="copy"),
    path("<int:pk>/swap/", views.swap, name="swap"),
]

from django.urls import path

from collection.catalogue import pictures

app_name = "catalogue"
urlpatterns = [
    path("faces/<slug:name>.webp", pictures.face, name="face"),
    path("<slug:number>.webp", pictures.picture, name="picture"),
]

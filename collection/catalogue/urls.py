from django.urls import path

from collection.catalogue import pictures, views

app_name = "catalogue"
urlpatterns = [
    path("", views.card_list, name="list"),
    path("faces/<slug:name>.webp", pictures.face, name="face"),
    path("read-photo/", views.read_photo, name="read_photo"),
    path("spare-photos/<int:pk>/", views.spare_photo, name="spare_photo"),
    path("<slug:number>.webp", pictures.picture, name="picture"),
    path("<slug:number>/", views.card_page, name="card"),
    path("<slug:number>/photo/", views.photo, name="photo"),
    path("<slug:number>/photo/frame/", views.frame, name="frame"),
    path("<slug:number>/photo/remove/", views.remove_photo, name="remove_photo"),
]

from django.urls import path

from cubecreatures.household.views import notices, people, profile, way_back

app_name = "household"
urlpatterns = [
    path("", people.people, name="people"),
    path("new/", people.add, name="add"),
    path("from-binder/", people.from_binder, name="from_binder"),
    path("<int:pk>/", profile.profile, name="profile"),
    path("<int:pk>/become/", people.become, name="become"),
    path("<int:pk>/change/", people.change, name="change"),
    path("<int:pk>/remove/", people.remove, name="remove"),
    path("keep-safe/", notices.keep_safe, name="keep_safe"),
    path("saw-way-back/", notices.saw_way_back, name="saw_way_back"),
    path("households/", way_back.households, name="households"),
    path("households/<int:pk>/", way_back.way_back, name="way_back"),
]

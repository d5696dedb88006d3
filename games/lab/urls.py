app_name = "lab"
urlpatterns: list = []

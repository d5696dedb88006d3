from django.contrib.auth.views import LogoutView
from django.urls import path

from cubecreatures.accounts.views import account, devices, house_rules, joining

app_name = "accounts"
urlpatterns = [
    path("", account.account, name="account"),
    path("password/", account.change_password, name="change_password"),
    path("token/", account.replace_token, name="replace_token"),
    path("delete/", account.delete, name="delete"),
    path("sign-up/", joining.sign_up, name="sign_up"),
    path("sign-in/", joining.SignIn.as_view(), name="sign_in"),
    path("sign-out/", LogoutView.as_view(), name="sign_out"),
    path("devices/", devices.device_list, name="devices"),
    path("devices/<int:pk>/sign-out/", devices.sign_out, name="sign_device_out"),
    path("devices/add/", devices.add, name="add_device"),
    path("devices/add/<int:pk>/", devices.pairing, name="pairing"),
    path("join/", devices.join, name="join"),
    path("join/<slug:letters>/", devices.join, name="join_by_link"),
    path("waiting/", devices.waiting, name="waiting"),
    path("owner/<slug:token>/", joining.become_owner, name="become_owner"),
    path("site/", house_rules.house_rules, name="house_rules"),
    path("site/sign-ups/", house_rules.sign_ups, name="sign_ups"),
]

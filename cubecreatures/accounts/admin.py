"""The admin is for cards alone: people are looked after on the site's own pages."""

from django.contrib import admin
from django.contrib.auth.admin import Group  # type: ignore[attr-defined]
from rest_framework.authtoken.admin import TokenProxy  # type: ignore[attr-defined]

admin.site.unregister([Group, TokenProxy])
admin.site.site_header = admin.site.site_title = "Cube Creatures companion"

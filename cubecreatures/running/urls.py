from django.urls import path

from cubecreatures.running.views import backups, phones

app_name = "site"
urlpatterns = [
    path("owner/", phones.owner, name="owner"),
    path("phones/", phones.phones, name="phones"),
    path("backups/", backups.backups, name="backups"),
    path("backups/restore/", backups.restore, name="restore_file"),
    path("backups/<str:name>/download/", backups.download, name="download"),
    path("backups/<str:name>/restore/", backups.restore, name="restore"),
]

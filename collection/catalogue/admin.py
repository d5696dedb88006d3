"""The owner corrects a card here, or loads a set file."""

from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from collection.cards.setfile import COLUMNS, card_from_row
from collection.catalogue import services
from collection.catalogue.models import StoredCard
from cubecreatures.common.refusals import Refusal

EDITABLE = tuple(column for column in COLUMNS if column != "number")


class CorrectionForm(forms.ModelForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial = self.instance.row

    def clean(self) -> None:
        if not self.errors:
            try:
                self.card = card_from_row(self.instance.row | self.cleaned_data)
            except ValueError as error:
                raise forms.ValidationError(f"Not saved: {error}.") from error


CorrectionForm.declared_fields.update({name: forms.CharField(required=False) for name in EDITABLE})


class SetFileForm(forms.Form):
    file = forms.FileField(label="Set file")


@admin.register(StoredCard)
class CardAdmin(admin.ModelAdmin):
    form = CorrectionForm
    fields = EDITABLE
    list_display = ["__str__", "edited"]
    list_filter = ["edited"]
    list_per_page = 200
    ordering = ["number"]
    search_fields = ["number", "row__name"]

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        services.store_cards([form.card])

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        form = SetFileForm(request.POST or None, request.FILES or None)
        if form.is_valid():
            try:
                self.message_user(request, services.load_set(form.cleaned_data["file"].read()))
                return redirect("admin:catalogue_storedcard_changelist")
            except Refusal as refusal:
                form.add_error("file", forms.ValidationError(refusal.detail.splitlines()))
        context = self.admin_site.each_context(request)
        context |= {"title": "Load cards from a set file", "form": form, "columns": COLUMNS}
        return render(request, "catalogue/load_set.html", context)

from collections.abc import Iterator
from contextlib import contextmanager

from django import forms
from django.forms.renderers import TemplatesSetting

from cubecreatures.common.refusals import Refusal, TooMany


class Renderer(TemplatesSetting):
    """Makes `{{ form }}` and `{{ form.name.as_field_group }}` look like the rest of the site."""

    form_template_name = "components/form.html"
    field_template_name = "components/field.html"


@contextmanager
def refusals_on(form: forms.BaseForm) -> Iterator[None]:
    """Shows a service's refusal on the form, so that what was typed is kept."""
    try:
        yield
    except TooMany:
        raise  # It needs its own status and header.
    except Refusal as refusal:
        form.add_error(None, refusal.detail)


def cleaned(form: forms.BaseForm) -> dict:
    """The data of a form that has no page of its own to show its errors on."""
    if not form.is_valid():
        name, errors = next(iter(form.errors.items()))
        label = f"{form[name].label}: " if name in form.fields else ""
        raise Refusal(f"{label}{errors[0]}")
    return form.cleaned_data

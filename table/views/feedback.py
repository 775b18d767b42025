"""Anonymous feedback. This module never reads the session."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from table import forms, tickets
from table.models import Feedback
from table.views import rates
from table.views.errors import refuse


@require_http_methods(["GET", "HEAD", "POST"])
def form(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "pages/feedback.html", {"sent": "sent" in request.GET})
    filled = forms.FeedbackForm(request.POST)
    if not filled.is_valid():
        return refuse(request, 422, "That was not sent", forms.cause(filled))
    if refusal := rates.refusal(request, "messages"):
        return refusal
    text = filled.cleaned_data["message"]
    message = Feedback(text=text, ticket=tickets.of(request, text))
    Feedback.objects.bulk_create([message], ignore_conflicts=True)  # a second copy is dropped
    return redirect(reverse("feedback", query={"sent": 1}))

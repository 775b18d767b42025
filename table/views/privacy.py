from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from table import journal, visitors


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    context = {"player": visitors.find(request), "deleted": request.GET.get("deleted")}
    return render(request, "pages/privacy.html", context)


@require_POST
def delete(request: HttpRequest) -> HttpResponse:
    if not visitors.forget(request):
        return redirect("privacy")
    return redirect(reverse("privacy", query={"deleted": "1" if journal.empty() else "traces"}))

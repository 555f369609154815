from django.http import HttpRequest, HttpResponse

from clubsite.web.pages import render_page


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return render_page("not_found.html", {}, status=404)


def server_error(request: HttpRequest) -> HttpResponse:
    return render_page("server_error.html", {}, status=500)

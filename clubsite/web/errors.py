from django.views.defaults import page_not_found as not_found
from django.views.defaults import server_error

__all__ = ["not_found", "server_error"]

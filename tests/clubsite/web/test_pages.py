"""None of these tests may use the database: a page must still load while it is away."""

import re

import pytest
from django.test import RequestFactory

from clubsite.web import errors
from clubsite.web.urls import urlpatterns

PATHS = [re.sub("<.+?>", "1", f"/{route.pattern}") for route in urlpatterns]


@pytest.mark.parametrize("path", PATHS)
def test_a_page_forbids_inline_and_foreign_code_and_sets_the_csrf_cookie(client, path):
    client.cookies["sessionid"] = "a" * 32
    response = client.get(path)
    assert response.status_code == 200
    policy = response["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy
    assert "csrftoken" in response.cookies


@pytest.mark.parametrize(
    ("asked", "given"), [("ru-RU", "ru"), ("de, ru;q=0.5", "ru"), ("de", "en")]
)
def test_a_page_is_in_the_browsers_language(client, asked, given):
    assert f'<html lang="{given}">' in client.get("/", headers={"Accept-Language": asked}).text


def test_an_unknown_address_leads_back_to_the_lobby_without_being_echoed(client):
    response = client.get("/<script>alert(1)</script>")
    assert response.status_code == 404
    assert "To the lobby" in response.text and "alert(1)" not in response.text


def test_the_page_for_a_servers_fault_needs_nothing_from_the_request():
    response = errors.server_error(RequestFactory().get("/"))
    assert response.status_code == 500
    assert "<h1>" in response.text

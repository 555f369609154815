from base64 import b64encode
from urllib.parse import quote

import pytest


@pytest.mark.parametrize(
    "cursor",
    ["p=%00", "p=0001-01-01 00:00%2B23:00", "p=9999-12-31 23:59-23:00", f"o={10**30}&r=1", "p="],
)
@pytest.mark.parametrize("path", ["/notices", "/tokens", "/me/blocks", "/players/{}/authority"])
def test_a_forged_cursor_is_refused_or_harmless(anna, path, cursor):
    response = anna.get(f"{path.format(anna.id)}?cursor={quote(b64encode(cursor.encode()))}")
    assert response.status_code in (200, 400)

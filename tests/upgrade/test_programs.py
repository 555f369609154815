"""What a program could import from commit 66207eb, or read in its OpenAPI document, still holds."""

import asyncio
import subprocess
import sys
from copy import deepcopy
from importlib import import_module
from operator import attrgetter

import pytest

from clubcore.old_names import MODULES
from clubcore.sockets import Socket
from tests.support import contract
from tests.support.data import ROOT
from tests.support.released import stored

RELEASED = stored("version_1", "programs")
PROSE = ("description", "summary", "x-spec-enum-id")  # The last is a hash of the values.


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_every_public_name_is_found():
    assert len(RELEASED["names"]) > 300
    for module, names in RELEASED["names"].items():
        for name in names:
            attrgetter(name)(import_module(module))


def test_an_old_name_gives_its_successor_and_warns():
    for old, new in MODULES.items():
        sys.modules.pop(old, None)
        with pytest.warns(DeprecationWarning):
            assert import_module(old) is import_module(new)
    with pytest.warns(DeprecationWarning, match="is now clubcore.locks.acquire"):
        from clubcore.locks import acquire, pass_through
    assert pass_through is acquire


def test_an_old_name_needs_no_django_where_it_needed_none():
    program = (
        "from games.wording.refusals import explain; import sys; assert 'django' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)


def test_a_subclass_may_still_override_an_old_method():
    with pytest.warns(DeprecationWarning):

        class Old(Socket):
            async def closed(self):
                self.has_closed = True

    asyncio.run((socket := Old()).disconnect(1000))
    assert socket.has_closed


def losses(before, now, place=""):
    if isinstance(before, dict):
        for key, value in before.items():
            if key in PROSE and isinstance(value, str):
                continue
            yield from (
                losses(value, now[key], f"{place}/{key}") if key in now else [f"{place}/{key}"]
            )
    elif isinstance(before, list):
        yield from (place for old in before if all(any(losses(old, new, "/")) for new in now))
    elif before != now:
        yield place


def test_the_openapi_document_only_gains():
    before, now = deepcopy(RELEASED["openapi"]), contract.openapi()
    shapes = [document["components"]["schemas"] for document in (before, now)]
    for operation in (one for path in before["paths"].values() for one in path.values()):
        if body := operation.get("requestBody"):
            name = body["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]
            # A request may come to need fewer fields, and never more.
            needed = shapes[1][name].get("required", [])
            assert set(needed) <= set(shapes[0][name].get("required", []))
            if needed:
                shapes[0][name]["required"] = needed
    assert list(losses(before, now)) == []
    assert list(losses(now, before))

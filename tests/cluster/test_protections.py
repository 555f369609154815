import pytest

from tests.cluster import promises
from tests.cluster.protections import PROTECTIONS
from tests.support.data import ROOT


@pytest.mark.parametrize("protection", PROTECTIONS.values(), ids=PROTECTIONS)
def test_each_protection_is_still_where_it_would_be_taken_out(protection):
    assert (ROOT / protection.file).read_text().count(protection.code) == 1
    assert set(protection.promises) <= {promise.__name__ for promise in promises.ALL}

import re
from collections import Counter

from games.engine import shuffle
from tests.support.data import ROOT


def test_the_example_in_the_docs_is_what_the_club_deals():
    page = (ROOT / "docs" / "fair-deal.md").read_text()
    seed, seed_hash, entropy, order = re.findall(r"^\| .+ \| `(.+)` \|$", page, re.MULTILINE)
    assert shuffle.commitment(seed) == seed_hash
    shuffled = shuffle.Shuffler(seed, tuple(entropy.split(","))).shuffled(range(12), 1)
    assert shuffled == [int(number) for number in order.split()]


def test_every_order_is_about_as_likely():
    shuffler = shuffle.Shuffler("5e" * 32)
    counts = Counter(tuple(shuffler.shuffled("abcd", number)) for number in range(12_000))
    assert len(counts) == 24
    chi_squared = sum((count - 500) ** 2 / 500 for count in counts.values())
    assert chi_squared < 49.7  # 23 degrees of freedom, p = 0.001.


def test_a_word_that_would_favour_the_low_results_is_skipped():
    assert shuffle._below(3, iter([2**32 - 1, 2**32 - 2])) == 2

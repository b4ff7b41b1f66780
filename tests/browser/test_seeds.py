"""A browser test meets the same dice and gems at every run."""

import pytest

from tests.browser.playing import gems, start

pytestmark = pytest.mark.exhaustive


def test_a_seed_deals_the_same_games_and_a_restart_repeats_none(visit, server, seed_file):
    page = visit(None)

    def deal():
        page.goto(server.url)
        return gems(start(page, "gems"))

    seed = seed_file.read_bytes()
    first, second = deal(), deal()
    seed_file.write_bytes(seed)
    assert deal() == first != second
    server.kill()
    server.start()
    assert deal() == second

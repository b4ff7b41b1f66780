"""A pack's GIFT and zip, downloaded and brought back."""

import pytest

from tests.webapp.questions.formats.test_archive import RED, pack_with
from tests.webapp.questions.test_packs import bring
from webapp.questions.formats import archive, reading


@pytest.mark.parametrize("form", ["gift", "zip"])
def test_only_its_owner_downloads_a_pack_with_its_pictures(owner, outsider, form):
    path = bring(owner, archive.to_zip(pack_with(RED), {RED.digest: RED.content}))
    assert f"{path}/{form}" in owner.read(path)
    found = reading.read(owner.get(f"{path}/{form}").data)
    assert (found.questions, found.pictures) == (pack_with(RED), (RED,))
    assert outsider.get(f"{path}/{form}").status_code == 404

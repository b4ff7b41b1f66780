import re

import pytest

from tests.messages import in_source
from webapp.language import messages

TRANSLATED = pytest.mark.parametrize("language", ["ca", "es"])


def forms(text):
    return [text] if isinstance(text, str) else list(text)


@TRANSLATED
def test_every_message_is_translated_once_and_none_is_left_over(language):
    translated = [message.id for message in messages(language) if all(forms(message.string))]
    assert set(translated) == set(in_source())
    assert len(translated) == len(set(translated))


@TRANSLATED
def test_a_translation_has_the_same_placeholders(language):
    for message in messages(language):
        for english, other in zip(forms(message.id), forms(message.string), strict=True):
            assert sorted(re.findall(r"%\(\w+\).|%.?", other)) == sorted(
                re.findall(r"%\(\w+\).|%.?", english)
            ), other

"""What the workshop's scripts do, for a visitor who has none."""

import json
import re

from tests.solutions import answer_of
from tests.webapp.visitors import accepted, text_of


def data_in(visitor, path):
    page = visitor.get(path, follow_redirects=True).text
    return json.loads(
        re.search(r'<script id="job" type="application/json">(.*?)</script>', page)[1]
    )


def write(pupil, module, source):
    over = data_in(pupil, f"/workshop/{module}")["stamp"]
    accepted(pupil.post(f"/workshop/{module}", source=source, stamp=f"{over[:20]}+", over=over))


def run_tests(pupil, module, source):
    write(pupil, module, source)
    answer = json.dumps(answer_of(module, source))
    return text_of(
        accepted(pupil.post(f"/workshop/{module}/results", answer=answer, source=source))
    )

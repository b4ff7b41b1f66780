"""What the workshop's scripts do, for a visitor who has none."""

import base64
import json
import re

from nacl.secret import SecretBox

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


def person_of(visitor):
    with visitor.client.session_transaction() as session:
        return session["person"]


def left_in_the_browser(pupil, module, source, **more):
    """Return what the editor keeps of unsent work, as the fields that relay it."""
    job = data_in(pupil, f"/workshop/{module}")
    copy = {"module": module, "source": source, "over": [job["stamp"]], "stamp": "tab"} | more
    sealed = SecretBox(bytes(job["key"])).encrypt(json.dumps(copy).encode())
    label = f"copy {person_of(pupil)} {module} tab"
    return {"label": label, "copy": base64.b64encode(sealed).decode()}

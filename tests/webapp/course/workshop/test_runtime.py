import gzip
import json
import threading

from webapp.course.workshop import runtime


def test_python_is_compressed_and_kept_for_good_whatever_the_cookie(app):
    address = f"/static/pyodide/{runtime.VERSION}/pyodide-lock.json"
    reply = app.test_client().get(address, headers={"Accept-Encoding": "gzip"})
    assert "immutable" in reply.headers["Cache-Control"]
    assert list(reply.vary) == ["Accept-Encoding"] and "Set-Cookie" not in reply.headers
    assert json.loads(gzip.decompress(reply.data))["info"]["platform"].startswith("emscripten")


def test_the_address_names_the_version_that_is_vendored():
    assert f'"{runtime.VERSION}"' in (runtime.FOLDER / "pyodide.mjs").read_text(encoding="utf-8")


def test_no_other_page_loads_it(owner):
    for path in "/", "/lab", "/workshop", f"/t/{owner.start('gems')}":
        assert "pyodide" not in owner.read(path)


def test_a_download_waits_until_another_has_ended():
    turnstile, entered = runtime.Turnstile(), threading.Event()
    tickets = [turnstile.enter() for _ in range(runtime.AT_ONCE)]
    threading.Thread(target=lambda: (turnstile.enter(), entered.set()), daemon=True).start()
    assert not entered.wait(0.1)
    turnstile.leave(tickets[0])
    assert entered.wait(30)


def test_a_download_that_crawls_holds_up_no_other(monkeypatch):
    monkeypatch.setattr(runtime, "LONGEST_TURN", 0)
    turnstile = runtime.Turnstile()
    assert len({turnstile.enter() for _ in range(runtime.AT_ONCE + 1)}) == runtime.AT_ONCE + 1

"""How soon a thread of slow work hands over."""

from unittest.mock import Mock

from webapp.server import serve


def test_on_windows_the_interval_is_a_whole_millisecond_which_its_timer_keeps(monkeypatch):
    windows, ctypes = Mock(platform="win32"), Mock()
    monkeypatch.setattr(serve, "sys", windows)
    monkeypatch.setattr(serve, "ctypes", ctypes)
    serve.make_threads_give_way()
    [seconds] = windows.setswitchinterval.call_args.args
    assert int(seconds * 1e6) // 1000 == 1  # as Python rounds it
    ctypes.windll.winmm.timeBeginPeriod.assert_called_once_with(1)

"""Starts the system's Chromium, with class.test pointing at loopback."""

import os
import shutil

# The headless shell is the same engine without a browser's own windows, for less work.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
# Chromium reads one such list, so ours replaces Playwright's, and repeats what matters of it.
OFF = [
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "OptimizationHints"),
    *("DestroyProfileOnBrowserClose", "MediaRouter", "LensOverlay", "AimEnabled", "Translate"),
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "NetworkTimeServiceQuerying"),
    # Each new window would draw its unseen address bar as a web page, in a process of its own,
    # and start another as a spare. That is a third of a test's work.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "InitialWebUI"),
    *("WebUIReloadButton", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"),
    "RenderDocument",  # a new frame for each page that is loaded
]
FLAGS = [
    # Any name but localhost is an insecure context, as a classroom's LAN address is.
    "--host-resolver-rules=MAP *class.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    # Fewer processes have less to say to each other.
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    f"--disable-features={','.join(OFF)}",
]


def find():
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=find(), args=FLAGS)

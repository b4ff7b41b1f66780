"""Starts WebKit or Firefox 102 by WebDriver, with a page of a phone's size.

`.ci/browsers` installs them, and gives them a screen. Naming each driver's path keeps Selenium
from looking for one on the internet. Each browser gets a `folder` for its own files.
"""

import os
import shutil

WIDTH, HEIGHT = 360, 640

# Otherwise WebKit's window can't be as narrow as a phone.
NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; }"

FIREFOX_SETTINGS = {
    "network.proxy.type": 1,
    "network.proxy.socks": "127.0.0.1",
    "network.proxy.socks_remote_dns": True,
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "widget.gtk.overlay-scrollbars.enabled": True,  # as on a phone, they take no room
    # It has nobody to call.
    "app.update.disabledForTesting": True,
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.trr.mode": 5,
    "toolkit.telemetry.enabled": False,
}


def firefox(proxy_port, folder):
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox")
    options.add_argument("--headless")
    for name, value in (FIREFOX_SETTINGS | {"network.proxy.socks_port": proxy_port}).items():
        options.set_preference(name, value)
    environment = os.environ | {"HOME": str(folder)}
    service = webdriver.FirefoxService(_program("geckodriver"), env=environment)
    driver = webdriver.Firefox(options, service)
    # Its window can't be as narrow as a phone, but the page in it can.
    driver.set_window_size(900, 900)
    with driver.context(driver.CONTEXT_CHROME):
        css = f"max-width: {WIDTH}px; max-height: {HEIGHT}px"
        driver.execute_script("gBrowser.selectedBrowser.style.cssText = arguments[0]", css)
    return driver


def webkit(proxy_port, folder):
    from selenium import webdriver

    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    options.add_argument(f"--proxy=socks5://127.0.0.1:{proxy_port}")
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0" / "gtk.css").write_text(NARROW_TOOLBAR, encoding="utf-8")
    # Without a GPU, its compositor draws through Mesa's software OpenGL, which sometimes crashes.
    settings = {"XDG_CONFIG_HOME": str(folder), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    environment = os.environ | settings
    service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=environment)
    driver = webdriver.WebKitGTK(options, service)
    driver.set_window_size(WIDTH, HEIGHT)
    toolbar = HEIGHT - driver.execute_script("return innerHeight")
    driver.set_window_size(WIDTH, HEIGHT + toolbar)
    return driver


def _program(name):
    path = shutil.which(name)
    assert path, f"{name} is not on PATH. Run these tests with .ci/browsers"
    return path

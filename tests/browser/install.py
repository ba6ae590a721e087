"""Finds the browsers that the tests drive, and installs those that are missing.

Run by `make test`. CHROMIUM and FIREFOX name a browser that is not on the PATH.
"""

import os
import shutil
import subprocess
import sys

CANDIDATES = {
    "chromium": [
        "chromium",
        "google-chrome",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        "C:/Program Files/Google/Chrome/Application/chrome.exe",
    ],
    "firefox": [
        "firefox-esr",
        "firefox",
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        "C:/Program Files/Mozilla Firefox/firefox.exe",
    ],
}


def find(browser):
    names = [os.environ.get(browser.upper(), ""), *CANDIDATES[browser]]
    return next(filter(None, map(shutil.which, names)), None)


def install():
    missing = [browser for browser in CANDIDATES if not find(browser)]
    if missing and shutil.which("apt-get"):
        apt = ["apt-get", "-qq"] if os.geteuid() == 0 else ["sudo", "apt-get", "-qq"]
        subprocess.run([*apt, "update"])
        for browser in missing:
            # Debian and Ubuntu name Firefox differently.
            for package in CANDIDATES[browser][:2]:
                if not find(browser):
                    subprocess.run([*apt, "install", "-y", package])
    elif missing and shutil.which("brew"):
        casks = ["google-chrome" if browser == "chromium" else browser for browser in missing]
        subprocess.run(["brew", "install", "--cask", *casks])
    for browser in missing:
        if not find(browser):
            sys.exit(f"The tests need {browser}. Install it, or set {browser.upper()} to its path.")


if __name__ == "__main__":
    install()

"""Stock Firefox, driven by Marionette. Playwright sends commands that Firefox ESR lacks."""

from marionette_driver import By, Wait
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

WIDTH = 390
PREFERENCES = {
    # No background connections. The tests' own server needs no name.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    # As students have it. Marionette would let all files share one origin.
    "security.fileuri.strict_origin_policy": True,
    # Without a graphics card, looking for one only takes time.
    "gfx.webrender.software": True,
    # As on a phone, scroll bars take no room.
    "ui.useOverlayScrollbars": 1,
    "browser.download.folderList": 2,
    "browser.download.alwaysOpenPanel": False,
}
_IDLE = "return !document.querySelector('[data-busy], [aria-busy=true]')"
_ERRORS = """
const errors = Services.console.getMessageArray().filter((each) =>
  each instanceof Ci.nsIScriptError && !(each.flags & (each.warningFlag | each.infoFlag))
  && /^(file|http):/.test(each.sourceName));
Services.console.reset();
return errors.map(String);
"""


class Firefox:
    """One tab as wide as a phone. Its profile and its downloads are in `folder`."""

    def __init__(self, program, folder):
        self._downloads = folder / "downloads"
        self._downloads.mkdir()
        self.driver = Marionette(
            bin=program,
            app="fxdesktop",
            port=0,
            headless=True,
            workspace=str(folder),
            gecko_log=str(folder / "firefox.log"),
            prefs=PREFERENCES | {"browser.download.dir": str(self._downloads)},
        )
        self.driver.start_session()
        self.driver.timeout.implicit = 20
        # The window itself cannot be made so narrow.
        self._run_in_window(f"gBrowser.selectedBrowser.style.maxWidth = '{WIDTH}px'")

    def close(self):
        self.driver.cleanup()
        # It holds profiles, whose finalisers fail if they run as Python exits.
        self.driver.instance = None

    def _run_in_window(self, script):
        with self.driver.using_context("chrome"):
            return self.driver.execute_script(script)

    def take_errors(self):
        """The errors of pages' scripts since the last call."""
        return self._run_in_window(_ERRORS)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, arguments)

    def until(self, condition):
        return Wait(self.driver, timeout=20, interval=0.02).until(lambda _: condition())

    def _settle(self):
        self.until(lambda: self.run(_IDLE))

    def open(self, address):
        self.driver.navigate(address)
        self._settle()

    def reload(self):
        self.driver.refresh()
        self._settle()

    def find(self, selector):
        """Waits for the element."""
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"
        return self.run(script, selector)

    def value(self, selector):
        return self.find(selector).get_property("value")

    def downloaded(self):
        """The one download, once it is whole. Until then it is empty, beside a `.part` file."""

        def whole():
            files = list(self._downloads.iterdir())
            return len(files) == 1 and files[0].suffix != ".part" and files[0].stat().st_size

        self.until(whole)
        return next(self._downloads.iterdir())

    def click(self, selector):
        self.find(selector).click()
        self._settle()

    def click_text(self, tag, words):
        self.driver.find_element(By.XPATH, f"//{tag}[contains(., '{words}')]").click()
        self._settle()

    def press(self, selector, *keys):
        self.find(selector).send_keys(*keys)
        self._settle()

    def fill(self, selector, text):
        """Types over what the box holds."""
        self.find(selector).send_keys(Keys.CONTROL, "a")
        self.press(selector, text)

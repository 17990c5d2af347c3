"""A student at the drill page, whichever form it has."""

import re
import time

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
_WAIT = """async () => {
  const end = Date.now() + 20000;
  while (!document.querySelector("#question:not([hidden], [data-busy])")) {
    if (Date.now() > end) throw new Error("No question is shown.");
    await new Promise((later) => setTimeout(later, 5));
  }
}"""


class Student:
    def __init__(self, page):
        self.page = page
        self.wait()

    def wait(self):
        # Playwright's own waiting costs several times as much.
        self.page.evaluate(_WAIT)

    def text(self, selector):
        return self.page.locator(selector).last.text_content()

    def count(self, selector):
        return self.page.locator(selector).count()

    def click(self, selector):
        self.page.click(selector)
        self.wait()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        self.wait()

    def reload(self):
        self.page.reload()
        self.wait()

    def reset(self):
        self.click("summary")
        self.page.once("dialog", lambda dialog: dialog.accept())
        self.click("#reset")

    def write(self, response):
        self.page.fill("#parts [name]", response)
        self.click("#parts .main")

    def choose(self, words):
        self.page.click(f"label:has-text('{words}')")
        self.click("#parts .main")

    def double_tap(self, selector):
        """Two taps on one spot, with the page's answer to the first in between."""
        self.page.locator(selector).scroll_into_view_if_needed()
        box = self.page.locator(selector).bounding_box()
        spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        browser = self.page.context.new_cdp_session(self.page)
        start = time.time()
        for delay in (0, 0.15):
            for kind, points in (("touchStart", [spot]), ("touchEnd", [])):
                touch = {"type": kind, "touchPoints": points, "timestamp": start + delay}
                browser.send("Input.dispatchTouchEvent", touch)
            self.wait()

    def numbers(self):
        return [int(each) for each in re.findall(r"\d+", self.text("#stem"))]

    def standings(self):
        return self.page.locator("#topics small").all_text_contents()

    def guess(self):
        """Answer the open part, of any kind, without a thought."""
        for at, field in enumerate(self.page.locator("#parts [name]").all(), 1):
            match field.evaluate("(field) => field.type"):
                case "select-one":
                    field.select_option(index=at)
                case "radio" | "checkbox":
                    field.check()
                    break
                case _:
                    field.fill("1")
        self.click("#parts .main")

    def sees_focus_on(self, selector):
        expect(self.page.locator(selector).last).to_be_focused()
        expect(self.page.locator(selector).last).to_be_in_viewport()

    def scrolls_sideways(self):
        # A phone widens its window to what overflows, so that is no measure.
        width = self.page.evaluate("document.documentElement.scrollWidth")
        return width > self.page.viewport_size["width"]


def cut_off(page):
    """The tables that reach beyond what holds them."""
    return page.evaluate("""[...document.querySelectorAll(".text:has(table)")]
        .filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent)""")


def smallest_label(page):
    """Of the plots, in pixels on the screen."""
    return page.evaluate("""[...document.querySelectorAll("svg text")]
        .map((each) => parseFloat(getComputedStyle(each).fontSize) * each.getScreenCTM().a)
        .reduce((a, b) => Math.min(a, b))""")

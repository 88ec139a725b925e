"""Screen sizes, and checks of layout that hold for every screen."""

NARROW = (320, 568)
PHONE = (360, 640)
LANDSCAPE = (844, 390)
DESKTOP = (1440, 900)

PATIENCE_MS = 30_000
"""How long to wait for anything. Only a failing test waits this long, so it can allow for a loaded machine."""

_SIDEWAYS = """() => [document.documentElement, ...document.querySelectorAll("dialog[open], dialog[open] .sheet-body")]
    .filter(box => box.scrollWidth > box.clientWidth)
    .map(box => `${box.tagName} ${box.className}: ${box.scrollWidth} px in ${box.clientWidth}`)"""

_SMALL = """exempt => [...document.querySelectorAll("a[href], button, input, select, textarea, summary, [role=button]")]
    .filter(control => control.checkVisibility({visibilityProperty: true}) && !(exempt && control.matches(exempt)))
    .filter(control => !(control.matches("p a") && getComputedStyle(control).display === "inline"))
    .map(control => [control, (control.closest("label") ?? control).getBoundingClientRect()])
    .filter(([, box]) => Math.min(box.width, box.height) < 43.5)
    .map(([control, box]) => `${box.width} by ${box.height}: ${control.outerHTML.slice(0, 120)}`)"""


def check_layout(page, exempt=""):
    """Nothing scrolls sideways, and every control is 44 px, but for links in a sentence and the `exempt` selector."""
    problems = page.evaluate(_SIDEWAYS) + page.evaluate(_SMALL, exempt)
    assert not problems, problems

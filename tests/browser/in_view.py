"""Whether a reader can see all that they need. The measuring is in `in_view.js`.

Needed are every line of text, every control, every counter of a picture, and the number and pips
of every card that is turned up. None may be cut off, by a box or by the window, or lie under
something else, and no word may be broken across lines. Messages and help must be in view as the
page stands, and so must everything on a table or the projector. The rest may need scrolling to.
"""

from collections import Counter
from pathlib import Path

from tests.browser.looks import save

SIZES = [(320, 568), (390, 844), (640, 360), (1024, 768), (1366, 768)]
_MEASURE = Path(__file__).with_suffix(".js").read_text("utf-8").rstrip(";\n")


def out_of_view(page):
    """A sentence for each fault of the page as it stands."""
    counted = Counter(page.evaluate(_MEASURE))
    return [fault + (f" ({count} times)" if count > 1 else "") for fault, count in counted.items()]


def faults_at_every_size(page, name, prepare=lambda: None):
    """`prepare` repeats, at each size, an action whose result depends on the size."""
    faults, before = [], page.viewport_size
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        prepare()
        faults += [f"{name} at {width}×{height}: {fault}" for fault in out_of_view(page)]
        save(page, f"view-{name}-{width}")
    page.set_viewport_size(before)
    return faults

"""Scripts that spare a page the work which nobody looks at."""

from contextlib import contextmanager

# With no graphics card, frames are most of a page's work. So a running animation gets three a second, while a frame
# that answers an event comes at once, and brings the animation's along.
FEW_FRAMES = """{
    const request = requestAnimationFrame;
    const held = [];
    let inFrame = false;
    const frame = (callback) => (now) => {
        inFrame = true;
        try { callback(now); } finally { inFrame = false; }
    };
    const release = () => held.splice(0).forEach((callback) => request(frame(callback)));
    window.requestAnimationFrame = (callback) => {
        held.push(callback);
        if (inFrame) setTimeout(release, 333);
        else release();
    };
}"""

# A clear page is laid out, takes clicks and draws on its canvases as ever, but is not turned into a screen's pixels.
UNPAINTED = """{
    window.unpainted = new CSSStyleSheet();
    unpainted.replaceSync("html, dialog, ::backdrop, [popover] { opacity: 0 !important }");
    document.adoptedStyleSheets.push(unpainted);
}"""


@contextmanager
def painted(page):
    """For a screenshot, and for axe, which passes over what is clear."""
    switch = "(on) => { if (window.unpainted) unpainted.disabled = on; }"
    page.evaluate(switch, True)
    yield
    page.evaluate(switch, False)

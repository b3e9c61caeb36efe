"""Finds what a person cannot see whole, on a page that does not scroll."""

_FAULTS = """(smallestPrint) => {
    const SLACK = 1;
    const isForScreenReaders = (element) => element !== null
        && (getComputedStyle(element).clipPath !== "none"
            || isForScreenReaders(element.parentElement));
    const isShown = (element) => element.checkVisibility() && !isForScreenReaders(element);

    // The things to see: each peg, tray of key pegs, bar and QR code, and each line of text.
    const SHAPES = ".peg, .keys, .track, .qr";
    const things = [...document.querySelectorAll(SHAPES)].filter(isShown).map((element) => ({
        element: element.parentElement,
        name: `${element.getAttribute("class")} ${element.textContent.trim()}`,
        box: element.getBoundingClientRect(),
    }));
    const faults = [];
    const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const element = texts.currentNode.parentElement;
        const name = texts.currentNode.data.trim();
        if (name === "" || !isShown(element)) {
            continue;
        }
        const size = parseFloat(getComputedStyle(element).fontSize);
        if (size < smallestPrint) {
            faults.push(`"${name}" is only ${size.toFixed(1)} px high`);
        }
        const range = new Range();
        range.selectNode(texts.currentNode);
        for (const line of element.closest(SHAPES) ? [] : range.getClientRects()) {
            // A line's box is higher than its letters.
            const box = new DOMRect(line.x, line.y + size / 4, line.width, line.height - size / 2);
            things.push({ element, name, box });
        }
    }

    const isWithin = (box, outer) => box.left >= outer.left - SLACK && box.top >= outer.top - SLACK
        && box.right <= outer.right + SLACK && box.bottom <= outer.bottom + SLACK;
    const overlap = (one, other) =>
        Math.min(one.right, other.right) - Math.max(one.left, other.left) > SLACK
        && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > SLACK;
    const panels = [...document.querySelectorAll("main, main *")].filter((element) => {
        const { overflow, backgroundColor } = getComputedStyle(element);
        const hasEdges = overflow !== "visible" || backgroundColor !== "rgba(0, 0, 0, 0)";
        return hasEdges && !element.closest(SHAPES) && isShown(element);
    }).map((element) => ({ element, box: element.getBoundingClientRect() }));

    things.forEach(({ element, name, box }, index) => {
        for (const panel of panels) {
            const where = panel.element.className || panel.element.tagName;
            if (panel.element.contains(element) && !isWithin(box, panel.box)) {
                faults.push(`"${name}" does not fit in ${where}`);
            } else if (!panel.element.contains(element) && overlap(box, panel.box)) {
                faults.push(`"${name}" overlaps ${where}`);
            }
        }
        for (const other of things.slice(index + 1).filter((other) => overlap(box, other.box))) {
            faults.push(`"${name}" overlaps "${other.name}"`);
        }
    });
    return [...new Set(faults)];
}"""


def unreadable(tab, *, smallest_print):
    """A sentence on each thing that is cut, spills over, overlaps or is under so many pixels."""
    tab.let_it_draw()
    return tab.page.evaluate(_FAULTS, smallest_print)

"""Finds what a person cannot see whole."""

_FAULTS = """(smallestPrint) => {
    const SLACK = 1;
    const isForScreenReaders = (element) => element !== null
        && (getComputedStyle(element).clipPath !== "none"
            || isForScreenReaders(element.parentElement));
    const isShown = (element) =>
        element.checkVisibility({ opacityProperty: true }) && !isForScreenReaders(element);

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

_CUT_TEXT = r"""() => {
    const SLACK = 1;
    const TABLES = ".places, .club-grid, .fact-grid";  // These are meant to scroll sideways.
    // Those that are for screen readers, are no words, or are meant to end in "…" in English too.
    const EXEMPT = ".unseen, .small .words, .peg, .name, .address, svg";
    const faults = [];
    const linesOf = (node, start, end) => {
        const range = new Range();
        range.setStart(node, start);
        range.setEnd(node, end);
        return [...range.getClientRects()];
    };
    const layer = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
    const texts = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const node = texts.currentNode;
        const parent = node.parentElement;
        if (!node.data.trim() || !parent.checkVisibility() || parent.closest(EXEMPT)) {
            continue;
        }
        const [beforeAnyAddress] = node.data.split("http");
        for (const { 0: word, index } of beforeAnyAddress.matchAll(/\p{L}+\p{Ll}/gu)) {
            if (new Set(linesOf(node, index, index + word.length).map(({ y }) => y)).size > 1) {
                faults.push(`"${word}" is split in ${parent.className || parent.tagName}`);
            }
        }
        const lines = linesOf(node, 0, node.length);
        const factsBox = parent.closest(".facts-line")?.getBoundingClientRect();
        if (factsBox && lines.every((line) => line.top >= factsBox.bottom - SLACK)) {
            continue;  // A fact may be left out, so long as none of it shows.
        }
        const mayBeAside = (outer) => outer.matches(TABLES) && !parent.closest(".club-grid button");
        let scrolls = false;
        for (let outer = parent; outer && !mayBeAside(outer); outer = outer.parentElement) {
            const { overflowY, backgroundColor } = getComputedStyle(outer);
            const box = outer.getBoundingClientRect();
            const hasEdges = overflowY !== "visible" || backgroundColor !== "rgba(0, 0, 0, 0)";
            scrolls ||= overflowY === "auto";
            const hasEnd = !scrolls && (overflowY === "hidden" || outer.matches("button, .button"));
            const spills = (line) => line.left < box.left - SLACK || line.right > box.right + SLACK
                || (hasEnd && line.bottom - line.height / 4 > box.bottom);
            if (hasEdges && lines.some(spills)) {
                const where = outer.className || outer.tagName;
                faults.push(`"${node.data.trim()}" does not fit in ${where}`);
            }
        }
    }
    const ruler = document.createElement("canvas").getContext("2d");
    for (const field of layer.querySelectorAll("input[placeholder]")) {
        const { font, paddingLeft } = getComputedStyle(field);
        ruler.font = font;
        const room = field.clientWidth - 2 * parseFloat(paddingLeft);
        if (field.checkVisibility() && ruler.measureText(field.placeholder).width > room) {
            faults.push(`"${field.placeholder}" does not fit in its field`);
        }
    }
    return [...new Set(faults)];
}"""


def cut_text(tab):
    """On a page that may scroll: a sentence on each text that is cut, spills over or is split."""
    tab.let_it_draw()
    return tab.page.evaluate(_CUT_TEXT)


def unreadable(tab, *, smallest_print):
    """On a page that does not scroll: the same, with what overlaps or is under so many pixels."""
    tab.let_it_draw()
    return tab.page.evaluate(_FAULTS, smallest_print)

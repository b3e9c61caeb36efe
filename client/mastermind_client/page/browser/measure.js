/** Tells the style sheets how large a box is, since the oldest browsers have no container units. */

/**
 * Sets `--box-width` on each element that has `data-measured`, and `--box-height` too if its value
 * is "both ways". What is measured must not depend on what the box holds.
 */
export function measureBoxes() {
  const boxes = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-measured]")]);
  const sizes = boxes.map((box) => box.getBoundingClientRect());
  boxes.forEach((box, index) => {
    box.style.setProperty("--box-width", `${Math.floor(sizes[index].width)}px`);
    if (box.dataset.measured === "both ways") {
      box.style.setProperty("--box-height", `${Math.floor(sizes[index].height)}px`);
    }
  });
}

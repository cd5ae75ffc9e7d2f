// Finds text and controls that are cut off or lie on one another.

/**
 * Runs in the page, and gives a line for each fault on the screen as it stands.
 * What a panel can be scrolled to is not cut off, and what the mask or the menu covers is not overlapped by them.
 * @returns {string[]}
 */
export function findFaults() {
  /** In CSS pixels: what rounding can explain. */
  const SLACK = 1;
  const CONTROL = "button, input, textarea";
  const root = document.querySelector("brick-fall").shadowRoot;
  const styles = new Map();
  const style = (element) => styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element);
  const isHidden = (element) => element && (element.inert || style(element).opacity === "0" || style(element).clipPath === "inset(50%)" || isHidden(element.parentElement));
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !isHidden(element);
  const AXES = [["left", "right", "overflowX"], ["top", "bottom", "overflowY"]];

  /** The box of each line of a text, as high as its letters and not its leading. */
  function lines(text) {
    const range = new Range();
    range.selectNodeContents(text);
    const half = parseFloat(style(text.parentElement).fontSize) * 0.45;
    // A player's name is cut short on purpose, with an ellipsis.
    const isName = text.parentElement.matches(".whose button, [data-named] .label, .owner, .seat bdi") && style(text.parentElement).textOverflow === "ellipsis";
    const edge = isName ? text.parentElement.getBoundingClientRect().right : Infinity;
    return [...range.getClientRects()]
      .slice(0, isName ? 1 : undefined)
      .filter(({ width }) => width > 0)
      .map(({ left, right, top, bottom }) => ({ left, right: Math.min(right, edge), top: (top + bottom) / 2 - half, bottom: (top + bottom) / 2 + half }));
  }

  const things = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    if (node instanceof Text) {
      if (node.data.trim() && isShown(node.parentElement)) things.push(...lines(node).map((box) => ({ node, box, name: `"${node.data.trim()}"` })));
    } else if (node.matches(`${CONTROL}, .frame, .aided`) && isShown(node)) {
      things.push({ node, box: node.getBoundingClientRect().toJSON(), name: `[${node.ariaLabel || node.textContent || node.className}]` });
    }
  }

  const faults = [];
  for (const thing of things) {
    const { node, name } = thing;
    // `box` shrinks to the part that is in view, as it passes through each scrolling panel.
    const box = (thing.seen = { ...thing.box });
    let isBoxed = false;
    for (let parent = node.parentElement; parent; parent = parent.parentElement) {
      const [look, outer] = [style(parent), parent.getBoundingClientRect()];
      // Its own box is the nearest that is drawn. That may be a badge, which lies across the edge of the next.
      const isItsBox = !isBoxed && (!/^rgba\(.*, 0\)$/.test(look.backgroundColor) || parent.matches(CONTROL));
      isBoxed ||= isItsBox;
      for (const [start, end, overflow] of AXES) {
        const clips = look[overflow] !== "visible" || /paint|strict|content/.test(look.contain);
        if (box[end] <= box[start] || !(clips || isItsBox)) continue;
        // A panel that scrolls sideways hides its labels with no sign that they are there.
        if (start === "top" && /auto|scroll/.test(look[overflow])) {
          if (box.top < outer.top - parent.scrollTop - SLACK) faults.push(`${name} cannot be scrolled to`);
          [box.top, box.bottom] = [Math.max(box.top, outer.top), Math.min(box.bottom, outer.bottom)];
          thing.panel ??= parent;
        } else if (box[start] < outer[start] - SLACK || box[end] > outer[end] + SLACK) {
          faults.push(`${name} is ${clips ? "clipped by" : "outside"} .${parent.classList[0] ?? parent.localName}`);
        }
      }
    }
    const isInView = box.bottom > box.top;
    if (isInView && (box.left < -SLACK || box.top < -SLACK || box.right > innerWidth + SLACK || box.bottom > innerHeight + SLACK)) {
      faults.push(`${name} is outside the window`);
    }
    const element = node instanceof Text ? node.parentElement : node;
    thing.onStage = !!element.closest(".stage");
    thing.onMask = !!element.closest('[part~="mask"]');
    thing.onFloor = !!element.closest(".floor");
    thing.isWell = element.matches(".frame");
  }

  for (const [index, one] of things.entries()) {
    for (const other of things.slice(0, index)) {
      if (other.node.contains(one.node)) continue;
      // Words on the stage may lie on a well, and the mask on the cards.
      if (one.onStage && other.onStage && (one.isWell !== other.isWell || (one.onMask !== other.onMask && !one.onFloor && !other.onFloor))) continue;
      const [a, b] = one.panel === other.panel ? [one.box, other.box] : [one.seen, other.seen];
      if (AXES.every(([start, end]) => Math.min(a[end], b[end]) - Math.max(a[start], b[start]) > SLACK)) faults.push(`${one.name} overlaps ${other.name}`);
    }
  }
  return [...new Set(faults)];
}

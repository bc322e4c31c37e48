// Finds what is cut off, covered, too small or blurred on the page as it stands.

/** Runs in the page. It is told the screen's width, since a phone widens its viewport to fit what overflows. */
export function layoutFaults(screenWidth) {
  const SLACK = 2;
  const SMALLEST_PICTURE = { width: 160, height: 120 };
  const AXES = [
    ['overflowX', 'left', 'right'],
    ['overflowY', 'top', 'bottom'],
  ];
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (element) => element.checkVisibility({ opacityProperty: true }) && element.getBoundingClientRect().width > 1,
    );
  const nameOf = (element) => `“${(element.ariaLabel ?? element.textContent).trim().slice(0, 30)}”`;
  const sharedLength = (one, other, start, end) => Math.min(one[end], other[end]) - Math.max(one[start], other[start]);

  /** What a user can scroll to is not cut off, but a bar's items have to show at once. */
  function place(element) {
    const box = element.getBoundingClientRect().toJSON();
    const scrolls = new Set();
    let isCut = false;
    for (let parent = element.parentElement; parent !== document.body; parent = parent.parentElement) {
      const [style, frame] = [getComputedStyle(parent), parent.getBoundingClientRect()];
      for (const [overflow, start, end] of AXES) {
        if (style.display === 'contents' || (style[overflow] === 'visible' && style.contain !== 'strict')) continue;
        if (style[overflow] === 'auto' && !element.closest('.bar')) scrolls.add(overflow);
        isCut ||= !scrolls.has(overflow) && box[end] - box[start] - sharedLength(box, frame, start, end) > SLACK;
        [box[start], box[end]] = [Math.max(box[start], frame[start]), Math.min(box[end], frame[end])];
      }
    }
    const spills = element.matches('button, a, h1') && element.scrollWidth > element.clientWidth;
    return { element, box, isCut: isCut || box.right > screenWidth + SLACK || (spills && !element.matches('.swatch')) };
  }

  /** A pinned footer is meant to pass over what scrolls. */
  const layerOf = (element) =>
    [element.closest('.footer, .lesson')].find((part) => part && getComputedStyle(part).position === 'sticky');

  const faults = [];
  if (document.documentElement.scrollWidth > screenWidth) faults.push('the page scrolls sideways');

  const parts = shown(
    'button, a, select, textarea, input, .slider, .number, .brand, h1, .verdict p > span, .facts, .panel, figcaption, .legend',
  )
    // A slider's input reaches past its track on purpose, to be easier to hit.
    .filter((element) => !element.matches('.slider input'))
    .map(place);
  for (const [index, { element, box, isCut }] of parts.entries()) {
    if (isCut) faults.push(`${nameOf(element)} is cut off`);
    for (const other of parts.slice(index + 1)) {
      const isApart = element.contains(other.element) || layerOf(element) !== layerOf(other.element);
      // The box of words that wrap takes in whatever follows them on their last line.
      const isOneParagraph = element.matches('p > span') && element.parentElement.contains(other.element);
      if (isApart || isOneParagraph) continue;
      if (AXES.every(([, start, end]) => sharedLength(box, other.box, start, end) > SLACK))
        faults.push(`${nameOf(element)} overlaps ${nameOf(other.element)}`);
    }
  }

  const panels = shown('.panel');
  if (!panels.length) faults.push('there is no picture');
  for (const panel of panels.filter((panel) => panel.querySelector('.stage, .chart'))) {
    const { width, height } = panel.getBoundingClientRect();
    if (width < SMALLEST_PICTURE.width || height < SMALLEST_PICTURE.height)
      faults.push(`${nameOf(panel)} is only ${Math.round(width)} × ${Math.round(height)}`);
  }

  for (const canvas of shown('canvas')) {
    const { width, height } = canvas.getBoundingClientRect();
    if (Math.hypot(canvas.width / devicePixelRatio - width, canvas.height / devicePixelRatio - height) > SLACK)
      faults.push(`a canvas of ${width} × ${height} holds ${canvas.width} × ${canvas.height} pixels`);
  }
  return faults;
}

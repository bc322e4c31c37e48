// The least a page can do in a drag. Its cost is subtracted from every other.

export function start() {
  const box = document.getElementById('left');
  box.innerHTML = '<svg width="524" height="620"><circle cx="200" cy="200" r="6" /></svg>';
  const [dot, { left, top }] = [box.querySelector('circle'), box.getBoundingClientRect()];
  addEventListener('pointermove', (event) => {
    dot.setAttribute('cx', event.clientX - left);
    dot.setAttribute('cy', event.clientY - top);
  });
  return { grip: () => ({ x: left + 200, y: top + 200 }) };
}

// mathjs solves a pasted system in fractions, and lists the unknowns.

import { load } from './script.mjs';

export async function start() {
  const [main, box, list] = ['main', 'textarea', 'pre'].map((tag) => document.createElement(tag));
  await load('mathjs/lib/browser/math.js');
  const { math } = window;
  let solution = [];
  box.className = 'add';
  box.oninput = () => {
    const rows = box.value.split('\n').map((line) => line.split('\t').map((entry) => math.fraction(entry)));
    box.value = '';
    const [a, b] = [rows.map((row) => row.slice(0, -1)), rows.map((row) => row.at(-1))];
    solution = math.lusolve(a, b).map(([value]) => value.toFraction());
    list.textContent = solution.join('\n');
  };
  main.append(box, list);
  main.ariaBusy = 'false';
  document.body.replaceChildren(main);
  return { answer: () => solution };
}

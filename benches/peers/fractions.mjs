// mathjs solves a pasted system in fractions, and lists the unknowns.

export async function start() {
  const [script, main, box, list] = ['script', 'main', 'textarea', 'pre'].map((tag) => document.createElement(tag));
  await new Promise((onload) =>
    document.head.append(Object.assign(script, { src: '../node_modules/mathjs/lib/browser/math.js', onload })),
  );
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

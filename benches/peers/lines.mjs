// JSXGraph: the row and column pictures of 2x − y = 0, −x + 2y = 3.
import JXG from '../node_modules/jsxgraph/distrib/jsxgraphcore.mjs';

const BOARD = {
  boundingbox: [-3.1, 5.3, 4.1, -3.3],
  axis: true,
  grid: true,
  showCopyright: false,
  showNavigation: false,
};
const PLAIN = { name: '', withLabel: false };
const short = (value) => String(Math.round(value * 100) / 100);

export function start() {
  const [rows, columns] = ['left', 'right'].map((id) => JXG.JSXGraph.initBoard(id, BOARD));
  rows.addChild(columns);
  const ends = [
    [
      [2, 4],
      [-1, -2],
    ],
    [
      [3, 3],
      [-1, 1],
    ],
  ].map((pair) => pair.map((at) => rows.create('point', at, PLAIN)));
  const lines = ends.map((pair) => rows.create('line', pair));
  const crossing = rows.create('intersection', lines, PLAIN);
  // A line's standard form is (c, a, b) with c + ax + by = 0.
  const row = (index) =>
    [lines[index].stdform[1], lines[index].stdform[2], -lines[index].stdform[0]].map((entry) => entry * Math.sqrt(5));
  const label = (board, at, text) => board.create('text', [() => at.X() + 0.2, () => at.Y() - 0.3, text]);
  ends.forEach(([, end], index) =>
    label(rows, end, () => `${short(row(index)[0])}x + ${short(row(index)[1])}y = ${short(row(index)[2])}`),
  );
  label(rows, crossing, () => `(${short(crossing.X())}, ${short(crossing.Y())})`);

  const point = (x, y, visible = true) => columns.create('point', [x, y], { ...PLAIN, visible });
  const origin = point(0, 0, false);
  const tips = [0, 1, 2].map((column) =>
    point(
      () => row(0)[column],
      () => row(1)[column],
    ),
  );
  const scaled = [() => crossing.X(), () => crossing.Y()].map((weight, column) =>
    point(
      () => weight() * tips[column].X(),
      () => weight() * tips[column].Y(),
      false,
    ),
  );
  tips.forEach((tip, column) => {
    columns.create('arrow', [origin, tip]);
    label(columns, tip, column < 2 ? `column ${column + 1}` : () => `b = (${short(tip.X())}, ${short(tip.Y())})`);
  });
  columns.create('arrow', [origin, scaled[0]], { dash: 2 });
  columns.create('arrow', [scaled[0], tips[2]], { dash: 2 });
  label(columns, scaled[0], () => `${short(crossing.Y())} × column 2`);
  columns.create('polygon', [origin, scaled[0], tips[2], scaled[1]], { withLines: false });

  const { left, top } = rows.containerObj.getBoundingClientRect();
  return {
    grip: () => ({ x: left + ends[0][0].coords.scrCoords[1], y: top + ends[0][0].coords.scrCoords[2] }),
    answer: () => ({ rows: [row(0), row(1)], solution: [crossing.X(), crossing.Y()] }),
  };
}

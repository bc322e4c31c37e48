// JSXGraph: the row and column pictures of 2x − z = 3, −x + 3y = 1, y + 2z = 3. A point tilts the first plane.
import JXG from '../node_modules/jsxgraph/distrib/jsxgraphcore.mjs';

const BOARD = { boundingbox: [-8, 9.4, 8, -9.4], showCopyright: false, showNavigation: false };
const RANGE = [-4, 4];
const WHOLE = [-Infinity, Infinity];
const AXES = [0, 1, 2];
const { crossProduct, innerProduct, Numerics } = JXG.Math;

export function start() {
  const boards = ['left', 'right'].map((id) => JXG.JSXGraph.initBoard(id, BOARD));
  boards[0].addChild(boards[1]);
  const [rows, columns] = boards.map((board) =>
    board.create(
      'view3d',
      [
        [-5, -4],
        [10, 10],
        [RANGE, RANGE, RANGE],
      ],
      { depthOrder: { enabled: true } },
    ),
  );
  const pivots = [
    [1, -2, -1],
    [-1, 0, 3],
    [-2, -1, 2],
  ];
  const tips = [
    [3, -2, -2],
    [-2, 3, 3],
    [-2, 0, 4],
  ].map((at, index) => rows.create('point3d', at, { name: `plane ${index + 1}`, size: 6 }));
  const normal = (index) =>
    [tips[index].X(), tips[index].Y(), tips[index].Z()].map((entry, axis) => entry - pivots[index][axis]);
  const row = (index) => [...normal(index), innerProduct(normal(index), pivots[index])];
  const solution = () =>
    Numerics.Gauss(
      AXES.map(normal),
      AXES.map((index) => row(index)[3]),
    );
  const planes = AXES.map((index) => {
    const across = () => crossProduct(normal(index), [0.3, 0.5, 0.8]);
    const along = () => crossProduct(normal(index), across());
    rows.create('line3d', [pivots[index], tips[index]], { point1: { visible: false } });
    const directions = [across, along].map((direction) => AXES.map((axis) => () => direction()[axis]));
    return rows.create('plane3d', [pivots[index], ...directions, WHOLE, WHOLE], {
      fillOpacity: 0.3,
      point: { visible: false },
    });
  });
  AXES.forEach((index) => rows.create('intersectionline3d', [planes[index], planes[(index + 1) % 3]]));
  rows.create('point3d', [solution], { name: 'solution' });

  const origin = columns.create('point3d', [0, 0, 0], { visible: false });
  const column = (index) => AXES.map((axis) => row(axis)[index]);
  [0, 1, 2, 3].forEach((index) => {
    const tip = columns.create('point3d', [() => column(index)], { name: index < 3 ? `column ${index + 1}` : 'b' });
    columns.create('line3d', [origin, tip], { lastArrow: true });
  });
  AXES.reduce((tail, last) => {
    const sum = () => AXES.map((axis) => innerProduct(solution().slice(0, last + 1), row(axis).slice(0, last + 1)));
    const tip = columns.create('point3d', [sum], { visible: false });
    columns.create('line3d', [tail, tip], { lastArrow: true, dash: 2 });
    return tip;
  }, origin);

  const { left, top } = boards[0].containerObj.getBoundingClientRect();
  const onScreen = () => tips[0].element2D.coords.scrCoords;
  return {
    grip: () => ({ x: left + onScreen()[1], y: top + onScreen()[2] }),
    answer: () => ({ rows: AXES.map(row), solution: solution() }),
  };
}

// What is timed. A case with a peer has a `target`: how many times less main-thread time Eigenscope should take.
import assert from 'node:assert/strict';
import { centreOf, handle, results, thumbOf, toNumber } from '../tests/browser/page.mjs';
import { RAVINE_LINK, ravinePath } from './ravine.mjs';

import { randomSystem } from './solves.mjs';

const PLANES = 'systems?eq=2x-z=3;-x+3y=1;y+2z=3';
const DIAGONAL = [0.8, 0.6];
const LEFT = [-0.5, 0];

const named = (name) => (page) => centreOf(handle(page, name));
const slider = (name) => (page) => thumbOf(page.getByRole('slider', { name }));
const cornerOf = (panel) => async (page) => {
  const { x, y } = await page.locator('.stage').nth(panel).boundingBox();
  return { x: x + 40, y: y + 60 };
};

function checkSystem({ rows, solution }) {
  for (const row of rows) {
    const left = solution.reduce((sum, value, index) => sum + value * row[index], 0);
    assert.ok(Math.abs(left - row.at(-1)) < 1e-6, `${solution} does not solve ${row}`);
  }
}

const ownSystem = async (page) => {
  const { A, b, solution } = await results(page);
  return { rows: A.map((row, index) => [...row, b[index]].map(toNumber)), solution: solution?.map(toNumber) ?? [] };
};

function checkPath({ rate, end }) {
  const expected = ravinePath(rate).at(-1);
  assert.ok(Math.hypot(end[0] - expected[0], end[1] - expected[1]) < 1e-6, `${end} is not ${expected}`);
}

const ownPath = async (page) => (await results(page)).runs.map(({ lr, end }) => ({ rate: lr, end }))[0];

const manyLines = Array.from({ length: 100 }, (_, index) => `x+${index / 20}y=${(index * 37) % 11}`).join(';');
const manyPoints = Array.from(
  { length: 200 },
  (_, index) => `${(index % 20) - 10},${((index * 7) % 13) - 6 + (index % 20) / 2}`,
).join(';');
const sixRuns =
  'descent?f=(1-x)^2+100(y-x^2)^2&start=-1.2,1&opt=gd,momentum,nesterov,adagrad,rmsprop,adam&lr=0.0005&steps=1000';

export const CASES = [
  {
    name: 'Two lines, turn one',
    link: 'systems',
    grip: named('Line 1, handle 1'),
    direction: [1, 0.3],
    answer: ownSystem,
    check: checkSystem,
    peer: ['JSXGraph', 'lines'],
    target: 2,
  },
  {
    name: 'Three planes, tilt one',
    link: PLANES,
    grip: named('Plane 1, tilt'),
    direction: [0.5, 0.3],
    answer: ownSystem,
    check: checkSystem,
    peer: ['JSXGraph', 'planes'],
    target: 5,
  },
  {
    name: 'Path on a surface, move the rate',
    link: RAVINE_LINK,
    grip: slider('Learning rate'),
    direction: LEFT,
    answer: ownPath,
    check: checkPath,
    peer: ['Plotly', 'surface'],
    target: 20,
  },
  { name: 'Three planes, orbit', link: PLANES, grip: cornerOf(0), direction: DIAGONAL },
  {
    name: '100 lines, shift one',
    link: `systems?eq=${manyLines}`,
    grip: (page) => centreOf(page.locator('.stage').first()),
    moves: 'a line',
    direction: DIAGONAL,
  },
  {
    name: '100 equations and their fit, shift a line',
    link: `systems?eq=${manyLines}&fit=1`,
    grip: (page) => centreOf(page.locator('.stage').first()),
    moves: 'a line',
    direction: DIAGONAL,
  },
  {
    name: '1,000 lines, shift one',
    link: `systems?eq=${Array.from({ length: 1000 }, (_, index) => `x+${index / 200}y=${(index * 37) % 11}`).join(';')}`,
    grip: (page) => centreOf(page.locator('.stage').first()),
    moves: 'a line',
    direction: DIAGONAL,
  },
  {
    name: 'A parameter, slide it',
    link: 'systems?eq=kx+y+z=1;x+ky+z=1;x+y+kz=1&at=2',
    grip: slider('Parameter k'),
    direction: [-1, 0],
  },
  {
    name: '2,500 steps, scrub through them',
    link: `elimination?method=gauss-jordan&eq=[${randomSystem(50, 50, 1)
      .map((row) => row.join(','))
      .join(';')}]`,
    grip: slider('Step'),
    direction: [5, 0],
  },
  { name: 'A 2 × 2 map, drag a column', link: 'matrices', grip: named('Column 1'), direction: DIAGONAL },
  {
    name: 'A 3 × 3 map, drag a column',
    link: 'matrices?a=[2 1 0;0 1 1;1 0 2]',
    grip: named('Column 1'),
    direction: DIAGONAL,
  },
  {
    name: 'A 3 × 3 SVD, drag a column',
    link: 'matrices?a=[2 1 0;0 1 1;1 0 2]&view=svd',
    grip: named('Column 1'),
    direction: DIAGONAL,
  },
  {
    name: 'A 2 × 2 eigenvector, drag x',
    link: 'matrices?a=[1 1;1 0]&view=eigen',
    grip: named('x'),
    direction: DIAGONAL,
  },
  { name: 'Cloud of 14, drag a point', link: 'pca', grip: named('Point 3'), direction: DIAGONAL },
  { name: 'Cloud of 200, drag a point', link: `pca?points=${manyPoints}`, grip: named('Point 3'), direction: DIAGONAL },
  { name: 'Penguins in 3D, orbit', link: 'pca?data=penguins', grip: cornerOf(1), direction: DIAGONAL },
  ...[
    ['pan', 0],
    ['orbit', 1],
  ].map(([move, panel]) => ({
    name: `A million points, ${move}`,
    link: 'pca?data=file',
    table: { rows: 1_000_000, columns: 4 },
    grip: cornerOf(panel),
    direction: DIAGONAL,
  })),
  { name: 'Two classes, drag one', link: 'pca?data=classes&view=fisher', grip: named('Class A'), direction: DIAGONAL },
  {
    name: 'Mixture of 200 points, drag one',
    link: `pca?points=${manyPoints}&view=latent`,
    grip: named('Point 3'),
    direction: DIAGONAL,
  },
  {
    name: 'Digits, move k',
    link: 'pca?data=digits&view=digits&k=40',
    grip: slider('Components kept'),
    direction: [-1, 0],
  },
  { name: 'Photograph, move k', link: 'pca?data=photo', grip: slider('Components kept'), direction: [3, 0] },
  { name: 'Four runs of 60, drag the start', link: 'descent', grip: named('Start'), direction: DIAGONAL },
  { name: 'Six runs of 1,000, move the rate', link: sixRuns, grip: slider('Learning rate'), direction: LEFT },
  {
    name: 'A fit with batches, drag a point',
    link: 'descent?fit=line&batch=3&opt=gd,adam',
    grip: named('Point 3'),
    direction: DIAGONAL,
  },
  {
    name: 'Lasso, move L1',
    link: 'descent?f=(x-2)^2+2(y-1.2)^2&opt=gd&l1=2&view=penalty',
    grip: slider('L1'),
    direction: [1, 0],
  },
  {
    name: 'Taylor of order 20, drag the centre',
    link: 'taylor?f=e^(-x)sin(2x)/(1+x^2)&order=20',
    grip: named('Centre'),
    direction: [1, 0],
  },
  {
    name: 'Taylor in two variables, drag the point',
    link: 'taylor?f=sin(x)cos(y)&at=0.9,0.5',
    grip: named('Point'),
    direction: DIAGONAL,
  },
  {
    name: 'Jacobian, drag the point',
    link: 'taylor?f=x^2-y^2;2xy&at=1,0.5',
    grip: named('Point'),
    direction: DIAGONAL,
  },
  {
    name: 'A wave at 1,024 points, run its time',
    link: 'quantum?v=0.8x^2&box=-3,3&psi=exp(-(x+1)^2/0.25)&t=0',
    grip: slider('Timeline'),
    direction: [1, 0],
  },
  {
    name: 'A tunnelling wave, run its time',
    link: 'quantum?v=0.7(1+sign(0.15-|x|))&box=-40,40&psi=exp(-(x+12)^2/16+5i*x)&t=0',
    grip: slider('Timeline'),
    direction: [1, 0],
  },
  {
    name: 'Levels, drag the potential',
    link: 'quantum?knots=-2,3;-1,1;0,0;1,1;2,3&mix=1&t=0',
    grip: named('Potential, point 3'),
    direction: [0, -1],
  },
  { name: 'Surface, orbit', link: 'descent', grip: cornerOf(0), direction: DIAGONAL },
  {
    name: 'Contours, pan',
    link: 'descent',
    grip: (page) => centreOf(page.locator('.stage').nth(1)),
    direction: DIAGONAL,
  },
];

// Every view, with a small input and one that costs ten times as much. A view whose input cannot grow has one size.
// `link` is given the size and a die. `file` names a maker to run in the page, and what to give it.
import { family, list, makePicture, matrix, points, ripples, symmetric, working } from './seeded.mjs';
import { makeFile } from './tables.mjs';

const view = (name, sizes, unit, link, more) => ({ name, sizes, unit, link, ...more });

const square = (name, sides, link, more) => view(name, sides, (side) => `${side} × ${side}`, link, more);

const system = (roll, size) => matrix(roll, size, size + 1);

/** Settings stay for a new file only if the link names it. */
const table = (name, keys, sizes, unit, shape) =>
  view(`PCA, ${name}`, sizes, unit, () => `pca?data=file&file=table.csv&${keys}`, {
    file: (size) => [makeFile, { ...shape(size), classes: 'abc' }],
  });
const tall = (name, keys, columns = 20) =>
  table(name, keys, [5_000, 50_000], `rows of ${columns}`, (rows) => ({ rows, columns }));
const wide = (name, keys, sizes) => table(name, keys, sizes, 'columns of 500', (columns) => ({ rows: 500, columns }));

const cloud = (name, keys) =>
  view(`PCA, ${name}`, [20, 200], 'points', (count, roll) => `pca?points=${points(roll, count)}&${keys}`);

const surface = (roll, terms) => ripples(roll, terms, (factor) => `${factor()}x-${factor()}y`);
const taylor = (name, formula, keys) =>
  view(`Taylor, ${name}`, [3, 30], 'terms', (terms, roll) => `taylor?f=${formula(roll, terms)}&${keys}`);

const bowl = (roll) => `f=(x^2+${roll(5, 15)}y^2)/2+${surface(roll, 2)}&start=-3,1.${roll(1, 9)}`;
const descent = (name, sizes, keys) =>
  view(`Descent, ${name}`, sizes, 'steps', (steps, roll) => `descent?${bowl(roll)}&steps=${steps}&${keys}`);

const network = (name, sizes, unit, keys) =>
  view(`Networks, ${name}`, sizes, unit, (size, roll) => `networks?${keys(size)}&epochs=2&seed=${roll(1, 999)}`);
const layers = (depth, units) => `data=moons&layers=${list(depth, () => units / depth)}`;

const quantum = (name, sizes, unit, keys, more) =>
  view(`Quantum, ${name}`, sizes, unit, (size, roll) => `quantum?${keys(size, roll)}`, more);

export const SCALED_VIEWS = [
  view('Systems, lines', [100, 1_000], 'equations', (rows, roll) => `systems?eq=${matrix(roll, rows, 3)}`),
  view('Systems, planes', [5, 50], 'equations', (rows, roll) => `systems?eq=${matrix(roll, rows, 4, 9)}`),
  view('Systems, columns', [4, 40], 'unknowns', (unknowns, roll) => `systems?eq=${matrix(roll, 2, unknowns + 1, 9)}`),
  view('Systems, best fit', [20, 200], 'equations', (rows, roll) => `systems?eq=${matrix(roll, rows, 3)}&fit=1`),
  square(
    'Systems, wobble',
    [2],
    (side, roll) => `systems?eq=${matrix(roll, side, side + 1, 9)}&weights=1,1&wobble=0.3`,
  ),
  square('Systems, parameter', [3, 10], (side, roll) => `systems?eq=${family(roll, side)}&param=k`),
  view('Systems, no picture', [100, 1_000], 'equations in 50', (rows, roll) => `systems?eq=${matrix(roll, rows, 51)}`),
  square('Systems, grid', [10, 32], (side, roll) => `systems?eq=${system(roll, side)}&grid=1`),

  square('Elimination, steps', [16, 50], (side, roll) => `elimination?eq=${system(roll, side)}&step=2`),
  square('Elimination, LU', [16, 50], (side, roll) => `elimination?eq=${system(roll, side)}&view=lu`),
  square('Elimination, rounding', [16, 50], (side, roll) => `elimination?eq=${system(roll, side)}&digits=3`),
  view(
    'Elimination, by hand',
    [40, 400],
    'operations',
    (count, roll) =>
      `elimination?eq=${system(roll, 3)}&ops=${list(count, () => `R${roll(2, 3)}-=${roll(2, 9)}R1`).join(';')}`,
  ),
  view('Elimination, check', [6, 60], 'matrices', (count, roll) => `elimination?working=${working(roll, count, 3)}`),

  ...['map', 'product', 'eigen', 'svd', 'form'].flatMap((name) => {
    const make = (roll, side, most) => (name === 'form' ? symmetric(roll, side, most) : matrix(roll, side, side, most));
    return [
      square(
        `Matrices, ${name}, drawn`,
        [name === 'form' ? 2 : 3],
        (side, roll) => `matrices?a=${make(roll, side, 3)}&view=${name}`,
      ),
      square(`Matrices, ${name}, large`, [32, 100], (side, roll) => `matrices?a=${make(roll, side, 9)}&view=${name}`),
    ];
  }),

  cloud('cloud', 'view=scores'),
  cloud('cloud, steps', 'view=steps'),
  cloud('cloud, Fisher', 'view=fisher'),
  cloud('cloud, latent', 'view=latent'),
  view('PCA, 3D cloud', [1], 'cloud', (_, roll) => `pca?data=cloud3d&thickness=0.${roll(30, 70)}`),
  square('PCA, photograph', [162, 512], () => 'pca?data=picture', { file: (side) => [makePicture, { side }] }),
  tall('scores', 'view=scores'),
  wide('loadings', 'view=loadings', [100, 1_000]),
  wide('variance', 'view=variance', [100, 1_000]),
  tall('data', 'view=data'),
  tall('steps', 'view=steps'),
  tall('Fisher', 'view=fisher'),
  tall('latent', 'view=latent'),
  // This view takes only the built-in pictures.
  view('PCA, digits', [1_797], 'rows of 64', (_, roll) => `pca?data=digits&view=digits&row=${roll(2, 999)}`),
  wide('factors', 'view=factors&k=5', [15, 150]),
  tall('regression', 'view=regression&target=1'),

  taylor('one variable', (roll, terms) => ripples(roll, terms, (factor) => `${factor()}x`), 'order=10'),
  taylor('two variables', surface, 'at=0.5,0.25'),
  taylor('convexity', (roll, terms) => `ax^2+${surface(roll, terms)}`, 'at=0.5,0.25&view=convexity'),
  taylor('Jacobian', (roll, terms) => `x+${surface(roll, terms)};y+${surface(roll, 1)}`, 'at=0.5,0.25'),

  descent('race', [1_000, 10_000], 'lr=0.001'),
  view(
    'Descent, six runs of 10,000',
    [3, 30],
    'terms',
    (terms, roll) =>
      `descent?f=x^2+y^2+${surface(roll, terms)}&opt=gd,momentum,nesterov,adagrad,rmsprop,adam&lr=0.0001&steps=10000`,
  ),
  descent('penalty', [1_000, 10_000], 'lr=0.001&l1=1&view=penalty'),
  descent('rates', [20, 200], 'opt=momentum&view=rates'),
  descent('basins', [20, 200], 'opt=momentum&view=basins'),
  view(
    'Descent, one variable',
    [1_000, 10_000],
    'steps',
    (steps, roll) => `descent?f=x^2+sin(${roll(11, 29) / 10}x)&start=-2&lr=0.001&steps=${steps}`,
  ),
  view('Descent, fit', [200, 2_000], 'points', (count, roll) => `descent?points=${points(roll, count)}&batch=3`),
  view('Descent, logistic', [1_000, 10_000], 'rows', () => 'descent?data=file&file=table.csv&steps=200', {
    file: (rows) => [makeFile, { rows, columns: 3, classes: 'ab' }],
  }),

  network('train', [32, 320], 'units', (units) => layers(2, units)),
  network('signal', [64, 640], 'units', (units) => `${layers(8, units)}&view=signal`),
  network('norm', [32, 320], 'units', (units) => `${layers(4, units)}&vs=bn:1&view=norm`),
  network('overfit', [500, 5_000], 'rows', (rows) => `data=moons&size=${rows}&view=overfit`),
  network('augment', [500, 5_000], 'rows', (rows) => `data=moons&size=${rows}&augment=0.2&view=augment`),
  network('digits', [130, 1_300], 'rows', (rows) => `data=digits&size=${rows}`),

  quantum(
    'drawn potential',
    [10, 100],
    'points',
    (count, roll) =>
      `knots=${list(count, (knot) => `${(3.6 * (knot / (count - 1) - 0.5)).toFixed(3)},${roll(0, 30) / 10}`).join(';')}&mix=1,1&t=0`,
    { handle: 'Potential, point 3' },
  ),
  quantum(
    'packet',
    [8, 80],
    'nm',
    (width, roll) =>
      `v=0.${roll(50, 90)}(1+sign(0.15-|x|))&box=${-width / 2},${width / 2}&psi=exp(-(x+${width / 5})^2/${width ** 2 / 400}+5i*x)&t=0`,
  ),
  quantum('slits', [300, 3_000], 'particles', (count, roll) => `view=slits&wavelength=${roll(500, 650)}&t=${count}`),
  quantum('spin', [500, 5_000], 'atoms', (count, roll) => `view=spin&angles=0,${roll(30, 80)},120&t=${count}`),
  quantum('resonance', [1], 'spin', (_, roll) => `view=spin&part=resonance&pulse=${roll(60, 120)}`),
  quantum('photoelectric', [5, 50], 'readings', (count, roll) => {
    const reading = (wavelength) => `${wavelength} ${(1240 / wavelength - 2.28).toFixed(2)}`;
    return `view=photoelectric&t=1&measured=${list(count, () => reading(roll(200, 500))).join('%0A')}`;
  }),
  quantum(
    'qubits',
    [4, 40],
    'gates',
    (count, roll) =>
      `view=qubits&t=200&state=${list(4, () => roll(1, 9))}&gates=${list(count, () => ['H1', 'H2', 'X1', 'CNOT'][roll(0, 3)])}`,
  ),
];

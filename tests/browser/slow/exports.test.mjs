// The exported LaTeX compiles; the exported Python runs, and SymPy, scikit-learn and NumPy agree with the page.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { assertClose, journey } from '../journey.mjs';
import { chooseFile, exported, results } from '../page.mjs';

async function printed(page, cwd) {
  const input = await exported(page, 'Python');
  const lines = String(execFileSync(process.env.PYTHON, ['-'], { input, cwd, maxBuffer: 1e8 }))
    .trim()
    .split('\n');
  return lines.map((line) => line.slice(line.indexOf(' ') + 1));
}

journey('Systems', 'systems?eq=x/3+0.5y=1;2x-y+z=7;x+z=2', async (page) => {
  assert.equal((await printed(page))[1], `{(${(await results(page)).solution.join(', ')})}`);
});

journey('Systems, with a parameter and a root', 'systems?eq=kx+√2y=1;x-y=0;x+y=k&at=1/2', async (page) => {
  const script = `${await exported(page, 'Python')}print([float(value) for value in A.pinv() * b])`;
  const last = String(execFileSync(process.env.PYTHON, ['-'], { input: script }))
    .trim()
    .split('\n')
    .at(-1);
  assertClose(JSON.parse(last), (await results(page)).least_squares);
});

journey('Elimination', 'elimination?eq=x/3+0.5y=1;2x-y+z=7;x+z=2', async (page) => {
  const [[rref, , determinant, inverse], own] = [await printed(page), await results(page)];
  const listed = (rows) => `[${rows.map((row) => `[${row.join(', ')}]`).join(', ')}]`;
  assert.deepEqual([rref, determinant, inverse], [listed(own.rref), own.determinant, listed(own.inverse)]);
});

const WIDE = Array.from({ length: 14 }, (_, row) =>
  Array.from({ length: 15 }, (_, column) => (((row + 2) * (column + 3) ** 2) % 17) + (row === column)).join(','),
).join(';');
for (const link of [
  ...['substitution', 'equations', 'gauss', 'pivoting', 'gauss-jordan', 'inverse'].map(
    (method) => `elimination?method=${method}&eq=2y+z/3=1;3x-y=0.25;x+y+z=4`,
  ),
  'elimination?eq=é+2λ-яблоко=1;x_a-é=√2;2λ-é=1e-30',
  `elimination?eq=[${WIDE}]`,
  'elimination?view=lu&eq=y=1;x+y=2',
  'elimination?ops=R1<->R2;R2/=2',
  'elimination?digits=3&eq=1e-9x+y=1;x+y=2',
  'elimination?working=[1 1 3;1 -1 1]%0A%0A[1 1 3;0 -2 4]',
  'elimination?working=[1 1 3;1 -1 1]%0A%0Ax=1,y=2',
  'systems?eq=kx+y=1;x+ky=k^2&at=-1',
  'systems?eq=[1,2,0,1,3|4;2,4,1,1,5|9]',
  'pca?data=penguins',
  'networks?vs=bn:1&epochs=1',
  ...['waves', 'slits', 'spin', 'photoelectric', 'qubits'].map((view) => `quantum?view=${view}&t=1`),
  'quantum?view=qubits&state=|00>&gates=H1,CNOT&with=1,0,0,i',
  ...['map', 'product', 'eigen', 'svd', 'form'].map((view) => `matrices?view=${view}&a=[1 1%2Bi;2 0]`),
  'matrices?view=eigen&a=[1 1;1 0]',
  'descent',
  'descent?fit=logistic&l1=0.1&l2=0.2',
  'taylor?f=ln(1+ax)&order=14',
  'taylor?f=sin(x)e^y&at=1,1',
  'taylor?f=x^4-xy&view=convexity',
  'taylor?f=r cos(θ);r sin(θ)&at=1,1',
]) {
  journey(`the LaTeX of ${link.slice(0, 60)} compiles`, link, async (page) => {
    const cwd = mkdtempSync(join(tmpdir(), 'eigenscope-'));
    writeFileSync(join(cwd, 'export.tex'), await exported(page, 'LaTeX'));
    const { status, stdout } = spawnSync('pdflatex', ['-halt-on-error', '-no-shell-escape', 'export.tex'], {
      cwd,
      encoding: 'utf8',
    });
    rmSync(cwd, { recursive: true });
    assert.equal(status, 0, stdout?.slice(-600));
  });
}

for (const query of [
  'data=cloud',
  'data=cloud3d&scale=1',
  'data=iris&scale=0&columns=1,3,4',
  'data=wine',
  'data=penguins',
  'data=penguins&missing=mean&log=1&exclude=1-9&flip=2',
  'data=questionnaire&route=svd',
]) {
  journey(`PCA of ${query}`, `pca?${query}`, async (page) => {
    const [[variances, loadings], own] = [(await printed(page)).map((line) => JSON.parse(line)), await results(page)];
    assertClose(variances, own.variances);
    assertClose(loadings.flat(), own.loadings.flat(), 1e-7);
  });
}

for (const [name, query, content] of [
  [
    'survey.csv',
    'missing=mean',
    'Survey\n\nplot;mass;gap;height\na;1.200,5;(0,25);3\nb;980;NA;1\nc;15,25;0,75;4\nd;2,5;4;1,5\nTotal;1;2;3\n',
  ],
  ['genes.txt', 'transpose=1&log=1p', 'gene s1 s2 s3 s4\ng1  0 5 2 9\ng2  7 1 3 3\ng3  4 4 0 8\n'],
  ['seasons.xlsx', 'sheet=Spring', readFileSync(new URL('../../data/seasons.xlsx', import.meta.url))],
]) {
  journey(`PCA of ${name}`, `pca?data=file&${query}`, async (page) => {
    const cwd = mkdtempSync(join(tmpdir(), 'eigenscope-'));
    writeFileSync(join(cwd, name), content);
    await chooseFile(page, name, content);
    const [variances] = await printed(page, cwd).finally(() => rmSync(cwd, { recursive: true }));
    assertClose(JSON.parse(variances), (await results(page)).variances);
  });
}

journey('PCA of the photograph', 'pca?data=photo', async (page) => {
  assertClose(JSON.parse((await printed(page))[0]), (await results(page)).variances, 1e-7);
});

for (const query of [
  'f=a^2/3+sin(a)cos(b)+|b-4|+log10(2+b^2)&start=-1,0.5',
  'f=e^-x+max(x,2x)^2&start=1',
  'f=(x-a)^2+y^2&with=a=3&l1=1.5&l2=0.1&decay=0.2',
  'fit=line&batch=5&seed=9',
  'fit=logistic&batch=1&l1=0.05',
  'points=0,1;1,2.5;3,2',
]) {
  journey(
    `Descent of ${query}`,
    `descent?${query}&opt=gd,momentum,nesterov,adagrad,rmsprop,adam&lr=0.02&steps=30`,
    async (page) => {
      const ends = (await printed(page)).map((line) => JSON.parse(line));
      assertClose(
        ends.flat(),
        (await results(page)).runs.flatMap(({ end }) => end),
      );
    },
  );
}

for (const query of [
  'f=ln(2+sin(x))/sqrt(1+x^2)&at=0.5&order=6&probe=1',
  'f=e^(axy)cos(x)&with=a=0.5&at=1,-1&order=3&probe=1.2,0',
  'f=r cos(θ);r sin(θ)&at=2,1&probe=1,1',
  'f=sin(x)/x&at=0&order=2&probe=0.5',
]) {
  journey(`Taylor of ${query}`, `taylor?${query}`, async (page) => {
    const [[jacobian, approximation], own] = [
      (await printed(page)).map((line) => JSON.parse(line)),
      await results(page),
    ];
    assertClose([...jacobian.flat(), ...approximation], [own.jacobian, own.approximation].flat(2));
  });
}

journey('Matrices', 'matrices?a=[1 2 i;0.5 -3 1;4 1 1/3]', async (page) => {
  const [[singular, , eigen], own] = [await printed(page), await results(page)];
  assertClose([JSON.parse(singular), JSON.parse(eigen)].flat(2), [own.singular_values, own.eigenvalues].flat(2));
});

for (const query of ['data=digits&bn=1&dropout=0.2&epochs=2', 'data=curve&act=sigmoid&epochs=30']) {
  journey(`Networks of ${query}`, `networks?${query}`, async (page) => {
    const [cwd, own] = [mkdtempSync(join(tmpdir(), 'eigenscope-')), await results(page)];
    writeFileSync(join(cwd, 'eigenscope_weights.json'), await exported(page, 'Weights (JSON)'));
    const [score] = await printed(page, cwd).finally(() => rmSync(cwd, { recursive: true }));
    assertClose([Number(score)], [own.test_accuracy ?? own.test_r_squared], 1e-4);
  });
}

for (const query of ['v=x^4-x^2&box=-3,3&psi=exp(-4(x-0.5)^2+2i*x)&t=7', 'knots=-2,3;0,0;2,1&mix=1,i,0.5&t=3']) {
  journey(`Quantum waves of ${query}`, `quantum?${query}`, async (page) => {
    const [found, own] = [(await printed(page)).map((line) => JSON.parse(line)), await results(page)];
    assertClose(found.flat(), [...own.energies, own.mean_x, own.delta_x], 1e-5);
  });
}

journey(
  'Quantum qubits',
  'quantum?view=qubits&state=1,i,2,0&gates=H2,CNOT,T1&observable=[1 0 0 i;0 2 0 0;0 0 2 0;-i 0 0 1]',
  async (page) => {
    const [found, own] = [(await printed(page)).map((line) => JSON.parse(line)), await results(page)];
    assertClose(found.flat(2), [
      ...own.outcomes.flatMap(({ value, probability }) => [value, probability]),
      own.entropy,
    ]);
  },
);

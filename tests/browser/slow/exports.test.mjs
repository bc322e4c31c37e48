// The exported Python runs, and SymPy, scikit-learn and NumPy agree with the page.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { assertClose, journey } from '../journey.mjs';
import { exported, results } from '../page.mjs';

async function printed(page) {
  const input = await exported(page, 'Python');
  const lines = String(execFileSync(process.env.PYTHON, ['-'], { input }))
    .trim()
    .split('\n');
  return lines.map((line) => line.slice(line.indexOf(' ') + 1));
}

journey('Systems', 'systems?eq=x/3+0.5y=1;2x-y+z=7;x+z=2', async (page) => {
  assert.equal((await printed(page))[1], `{(${(await results(page)).solution.join(', ')})}`);
});

for (const query of [
  'data=cloud',
  'data=cloud3d&scale=1',
  'data=iris&scale=0&columns=1,3,4',
  'data=wine',
  'data=penguins',
]) {
  journey(`PCA of ${query}`, `pca?${query}`, async (page) => {
    const [[variances, loadings], own] = [(await printed(page)).map((line) => JSON.parse(line)), await results(page)];
    assertClose(variances, own.variances);
    assertClose(loadings.flat(), own.loadings.flat(), 1e-7);
  });
}

for (const query of ['f=a^2/3+sin(a)cos(b)+|b-4|+log10(2+b^2)&start=-1,0.5', 'f=e^-x+max(x,2x)^2&start=1']) {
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

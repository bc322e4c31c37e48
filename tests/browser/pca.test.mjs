// The PCA lab, worked by pointer and keyboard.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { assertClose, journey, reopened } from './journey.mjs';
import {
  button,
  centreOf,
  chooseFile,
  colourfulness,
  dragByMouse,
  exported,
  handle,
  results,
  settled,
  shifted,
  verdict,
} from './page.mjs';

const SEASONS = readFileSync(new URL('../data/seasons.xlsx', import.meta.url));

journey('a lasso lists the rows inside it, and excluding them refits', 'pca?data=iris', async (page) => {
  await page.getByRole('switch', { name: 'Lasso' }).click();
  const { x, y, width, height } = await page.locator('.stage').first().boundingBox();
  await page.mouse.move(x + 5, y + 5);
  await page.mouse.down();
  for (const [across, down] of [
    [0.31, 0.01],
    [0.31, 0.99],
    [0.01, 0.99],
  ])
    await page.mouse.move(x + across * width, y + down * height, { steps: 5 });
  await page.mouse.up();
  await settled(page);
  assert.deepEqual([...new Set(await page.locator('.rows td:last-child').allTextContents())], ['setosa']);
  await button(page, 'Exclude and refit').click();
  assert.equal((await results(page)).rows, 100);
  assert.deepEqual(await reopened(page, results), await results(page));
  await button(page, 'Put them back').click();
  assert.equal((await results(page)).rows, 150);
});

journey('a row is found by its label, and named under the pointer', 'pca?data=file&scale=0', async (page) => {
  const trees = 'tree,a,b\nash,-2,0\n<i>oak,2,0\nelm,0,-1.5\nyew,0,1.5\nfir,0,0\n';
  await chooseFile(page, 'trees.csv', trees);
  await settled(page);
  const stage = page.locator('.stage').first();
  await stage.getByText('fir').waitFor();
  await page.getByLabel('Find a row by its label').fill('OAK');
  await settled(page);
  assert.deepEqual(await page.locator('.rows td').allTextContents(), ['<i>oak', '2', '0']);
  await stage.getByText('fir').waitFor({ state: 'hidden' });
  const middle = await centreOf(stage);
  await page.mouse.move(middle.x + 60, middle.y);
  await page.mouse.move(middle.x, middle.y, { steps: 4 });
  await stage.getByText('fir').waitFor();
  assert.match(
    String(await exported(page, 'Scores (CSV)')),
    /^\ufeffrow,tree,PC1,PC2\r\n1,ash,-2,0\r\n2,<i>oak,2,0\r\n/,
  );
  assert.match(String(await exported(page, 'Loadings (CSV)')), /column,PC1,PC2\r\na,1,0\r\nb,0,1\r\n$/);
  assert.match(
    String(await exported(page, 'Methods sentence')),
    /5 observations of 2 variables \(a and b\).*covariance/,
  );
});

journey('the preview corrects the sheet, the roles and the gaps', 'pca?data=file&view=data', async (page) => {
  await chooseFile(page, 'seasons.xlsx', SEASONS);
  assert.deepEqual((await results(page)).columns, ['mass', 'gap']);
  await page.getByLabel('Sheet').selectOption('Autumn');
  assert.equal((await results(page)).rows, 4);
  await page.getByRole('switch', { name: 'Fill gaps with the mean' }).click();
  assert.equal((await results(page)).rows, 5);
  await page.getByLabel('Role of column 1').selectOption('ignored');
  assert.match(await page.getByRole('alert').textContent(), /only one/);
  await page.getByLabel('Role of column 1').selectOption('measure');
  assert.deepEqual((await results(page)).columns, ['a', 'b']);
  assert.match(await reopened(page, verdict), /Open “seasons.xlsx”/);
});

journey('pasted cells are analysed', 'pca', async (page) => {
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'a\tb\n-2\t0\n2\t0\n0\t-1,5\n0\t1,5\n');
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  });
  assertClose((await results(page)).scales, [Math.sqrt(8 / 3), Math.sqrt(1.5)]);
});

journey('long work can be cancelled, and Undo goes back', 'pca?data=iris', async (page) => {
  await page.evaluate(() => {
    const block = new Blob([
      Array.from(
        { length: 5000 },
        (_, row) =>
          `${Array(1500)
            .fill(row % 9)
            .map((cell, column) => (cell * column) % 7)}\n`,
      ).join(''),
    ]);
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(Array(12).fill(block), 'long.csv'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  });
  await page.locator('progress[value]').waitFor();
  await button(page, 'Cancel').click();
  assert.match(await page.getByRole('alert').textContent(), /cancelled/);
  await button(page, 'Undo').click();
  assert.equal((await results(page)).rows, 150);
});

journey('a class is dragged as a whole', 'pca?data=classes&view=fisher', async (page) => {
  const [before, ring] = [await results(page), await centreOf(handle(page, 'Class A'))];
  await dragByMouse(page, ring, shifted(ring, -60, -90));
  const after = await results(page);
  assert.ok(after.means[1] > before.means[1] && after.variances[1] > before.variances[1]);
  assert.deepEqual(await reopened(page, results), after);
});

journey('the built-in photograph has the error that scikit-learn gives it', 'pca?data=photo&k=8', async (page) => {
  assertClose([(await results(page)).error], [14.835741642464358]);
  assert.ok(colourfulness(await page.locator('.stage').first().screenshot()) > 0.3);
});

journey('a picture of two kinds of row needs one component, and a damaged one is refused', 'pca', async (page) => {
  const png = new PNG({ width: 12, height: 8 });
  png.data.forEach((_, place) => (png.data[place] = place % 4 === 3 ? 255 : (place % 48) * (place < 192 ? 5 : 2)));
  await chooseFile(page, 'stripes.PNG', PNG.sync.write(png));
  const { rows, width, variances } = await results(page);
  assert.ok(rows === 8 && width === 12 && variances[1] < 1e-9 * variances[0]);
  await chooseFile(page, 'torn.jpg', 'not a picture');
  assert.match(await page.getByRole('alert').textContent(), /cannot read that picture/);
  assert.equal(await page.locator('.stage').count(), 2);
});

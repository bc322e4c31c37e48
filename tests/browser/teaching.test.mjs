// The overview, lectures, exercises and embeds, as a teacher makes them and a student meets them.
import assert from 'node:assert/strict';
import { PHONE, addressOf, journey } from './journey.mjs';
import {
  button,
  centreOf,
  chooseFile,
  colourfulness,
  dragByMouse,
  handle,
  results,
  settled,
  shifted,
  verdict,
} from './page.mjs';

const box = (page, name) => page.getByRole('textbox', { name, exact: true });

/** Text and attributes alike, without the coordinates of drawings. */
const everythingSaid = (page) =>
  page.evaluate(() =>
    [
      document.title,
      document.getElementById('app').textContent,
      ...[...document.querySelectorAll('[aria-label], [title], [aria-valuetext]')].flatMap((own) => [
        own.ariaLabel,
        own.title,
        own.ariaValueText,
      ]),
    ].join(' '),
  );

async function asAnotherUser(page, address, walk) {
  const other = await page.context().browser().newPage({ serviceWorkers: 'block' });
  await other.goto(address);
  await settled(other);
  await walk(other).finally(() => other.close());
}

const atScene = (page, name) => page.locator('.lecture [aria-live]', { hasText: name }).waitFor();

async function saveScene(page, name) {
  await button(page, 'Teach').click();
  await box(page, 'Name of this scene').fill(name);
  await page.keyboard.press('Enter');
  const link = await box(page, 'Lecture link').inputValue();
  await page.keyboard.press('Escape');
  return link;
}

journey('the search opens the right view, and its thumbnails are drawn', 'systems', async (page) => {
  await page.getByRole('link', { name: 'Topics' }).click();
  await page.getByRole('searchbox').fill('dropout');
  await settled(page);
  assert.ok(colourfulness(await page.locator('.thumbnail').first().screenshot()) > 0.02);
  await page.keyboard.press('Enter');
  await page.locator('[aria-pressed=true]', { hasText: 'Overfit' }).first().waitFor();
  await page.goBack();
  assert.equal(await page.getByRole('searchbox').inputValue(), 'dropout');
  await page.getByRole('searchbox').fill('Hessian');
  await page.getByRole('link', { name: 'Gradient and Hessian' }).click();
  // Of x³ − 3xy + y³ at (1.2, 0.3), by hand.
  assert.deepEqual(
    (await results(page)).hessian.flat().map((entry) => Number(entry.toFixed(9))),
    [7.2, -3, -3, 1.8],
  );
});

journey('a lecture is saved, stepped through, kept and shared', 'systems?eq=x+y=5;x-y=1', async (page) => {
  await saveScene(page, 'Two <b>lines</b>');
  await page.goto(addressOf('descent?f=x^2&start=-2&opt=gd&lr=0.25&steps=2'));
  await settled(page);
  const link = await saveScene(page, 'Halving');
  await page.getByRole('slider', { name: 'Learning rate' }).press('PageUp');
  await atScene(page, '1 of 2 · Two <b>lines</b>');
  await page.reload();
  await atScene(page, '1 of 2 ·');
  assert.deepEqual((await results(page)).solution, ['3', '2']);
  await asAnotherUser(page, link, async (student) => {
    assert.match(await verdict(student), /One solution/);
    await student.keyboard.press('PageDown');
    await student.keyboard.press('PageDown');
    await atScene(student, '2 of 2 · Halving');
    assert.deepEqual((await results(student)).runs[0].end, [-0.5]);
    await student.goBack();
    await atScene(student, '1 of 2 ·');
  });
});

journey(
  'another lecture, or a slip of the finger, loses nothing that was saved',
  'taylor',
  async (page) => {
    await saveScene(page, 'Mine');
    await page.goto(addressOf('lecture?title=Theirs&link1=matrices&link2=quantum'));
    await button(page, 'Next scene').tap();
    await atScene(page, '2 of 2 · Quantum');
    await button(page, 'Teach').tap();
    await page.getByRole('link', { name: 'Untitled lecture' }).tap();
    await atScene(page, '1 of 1 · Mine');
    await button(page, 'Teach').tap();
    await button(page, 'Delete').tap();
    await button(page, 'Put it back').tap();
    assert.equal(await box(page, 'Name of scene 1').inputValue(), 'Mine');
  },
  PHONE,
);

journey(
  'a lecture stored in format 1 opens',
  'overview?q=',
  async (page) => {
    await page.getByRole('link', { name: 'Week 1' }).click();
    await atScene(page, '1 of 1 · Lines');
    assert.deepEqual((await results(page)).solution, ['3', '2']);
  },
  {
    prepare: () =>
      localStorage.setItem(
        'eigenscope.lecture.1',
        '#/lecture?scenes=1&title=Week%201&name1=Lines&link1=systems?eq=x+y=5;x-y=1%26version=1&version=1',
      ),
  },
);

for (const [lab, count] of [
  ['pca', ({ rows }) => rows],
  ['networks', ({ rows }) => rows[0] + rows[1]],
]) {
  journey(`each scene in ${lab} finds its own file again`, `${lab}?data=file`, async (page) => {
    for (const rows of [20, 30]) {
      const lines = Array.from({ length: rows }, (_, row) => `${Math.sin(row)},${Math.cos(3 * row)},${'ab'[row % 2]}`);
      await chooseFile(page, `${rows}.csv`, ['u,v,kind', ...lines].join('\n'));
      await settled(page);
      await saveScene(page, `Of ${rows}`);
    }
    await page.keyboard.press('PageUp');
    await atScene(page, '1 of 2 · Of 20');
    assert.equal(count(await results(page)), 20);
  });
}

journey('an exercise hides its answer everywhere until asked', 'systems?eq=x+y=46;y-x=12', async (page) => {
  await button(page, 'Teach').click();
  await button(page, 'Exercise').click();
  await box(page, 'Prompt').fill('Where do they <i>cross</i>?');
  await asAnotherUser(page, await box(page, 'Exercise link').inputValue(), async (student) => {
    await student.getByText('Where do they <i>cross</i>?').waitFor();
    await handle(student, 'Line 1, handle 1').press('Escape');
    assert.doesNotMatch(await everythingSaid(student), /17|29|solution/);
    await button(student, 'Export').click();
    assert.ok(await button(student, 'Results (JSON)').isDisabled());
    await button(student, 'Show the answer').click();
    assert.deepEqual((await results(student)).solution, ['17', '29']);
  });
});

journey('no lab’s controls give an answer away', 'systems?exercise=&eq=kx+y=1;49x+ky=1&at=2', async (page) => {
  assert.doesNotMatch(await everythingSaid(page), /[=−] ?7|solution/);
  for (const [link, answer] of [
    ['descent?f=4x^2&start=1&opt=gd&lr=0.3', /0\.25|diverge|loss \d/],
    ['matrices?a=[5 4;4 5]&view=eigen', /9|λ/],
    ['elimination?eq=x+y=46;y-x=12&step=9', /17|29/],
    ['taylor?f=x^2-y^2&at=0,0', /saddle|λ/],
    ['pca?data=iris&view=variance', /%|kept/],
    ['networks?epochs=5', /%|loss/i],
    ['quantum?view=photoelectric&wavelength=400&work=2', /1\.1|Record/],
  ]) {
    await page.goto(addressOf(`${link}&exercise=${link.slice(0, 5)}`));
    await page.locator('.exercise', { hasText: link.slice(0, 5) }).waitFor();
    await settled(page);
    assert.doesNotMatch(await everythingSaid(page), answer, link);
  }
});

journey('an embed shows the chosen panels only, and can be dragged', 'systems', async (page) => {
  await button(page, 'Teach').click();
  await button(page, 'Embed').click();
  await page.getByRole('switch', { name: 'Row picture' }).click();
  const code = await box(page, 'Embed code').inputValue();
  await page.route('**/course.html', (route) =>
    route.fulfill({ contentType: 'text/html', body: `<link rel=icon href=data:,>${code}` }),
  );
  await page.goto(new URL('course.html', page.url()).href);
  const frame = await (await page.locator('iframe').elementHandle()).contentFrame();
  await settled(frame);
  assert.deepEqual(await frame.locator('figcaption strong').allTextContents(), ['Column picture']);
  assert.equal(await frame.locator('header, textarea').count(), 0);
  const [before, b] = [await verdict(frame), await centreOf(handle(frame, 'b'))];
  await dragByMouse(page, b, shifted(b, 70, 60));
  assert.notEqual(await verdict(frame), before);
  assert.doesNotMatch(await frame.getByRole('link').getAttribute('href'), /embed/);
});

journey('a gesture is announced when it ends, and not before', 'systems?eq=x+y=1;x+y=2', async (page) => {
  const [spoken, b] = [page.locator('.unseen[aria-live]'), await centreOf(handle(page, 'b'))];
  await dragByMouse(page, b, shifted(b, -90, -20), async () => {
    assert.equal(await page.locator('.verdict [role=status]').first().getAttribute('aria-live'), 'off');
    assert.equal(await spoken.textContent(), '');
  });
  assert.match(await spoken.textContent(), /No solution.*span only a line.*out of their reach/);
  assert.match(await page.locator('figure').first().getAttribute('aria-label'), /parallel/);
  await page.goto(`${page.url()}&exercise=`);
  await button(page, 'Show the answer').waitFor();
  assert.doesNotMatch(await everythingSaid(page), /solution|span/);
});

// Links that were saved from version 1 still give their results. Add to the list, but never change an entry to suit
// a release: `results` come from the entry's `source`, `ranges` bound training, and `pinned` holds seeded draws.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { follow } from './follow.mjs';
import { journey } from './journey.mjs';
import { results, settled } from './page.mjs';
import { VIEWS } from './views.mjs';

const SAVED = JSON.parse(readFileSync(new URL('../data/links.json', import.meta.url), 'utf8'));

const valueAt = (whole, path) => path.split('.').reduce((part, key) => part?.[key], whole);

/** The tolerance is relative, except to zero, so that it means something for Planck's constant too. */
function agrees(actual, expected, tolerance) {
  if (typeof expected === 'number')
    return typeof actual === 'number' && Math.abs(actual - expected) <= tolerance * (Math.abs(expected) || 1);
  if (typeof expected !== 'object' || expected === null) return actual === expected;
  return (
    actual?.length === expected.length &&
    Object.entries(expected).every(([key, part]) => agrees(actual?.[key], part, tolerance))
  );
}

function disagreements(actual, { results, pinned, ranges = {}, tolerance = 1e-8 }) {
  const isWithin = (value, [low, high]) => typeof value === 'number' && low <= value && value <= high;
  return [
    ...Object.entries({ ...results, ...pinned }).filter(
      ([path, own]) => !agrees(valueAt(actual, path), own, tolerance),
    ),
    ...Object.entries(ranges).filter(([path, range]) => !isWithin(valueAt(actual, path), range)),
  ].map(([path, own]) => `${path} is ${JSON.stringify(valueAt(actual, path))}, against ${JSON.stringify(own)}`);
}

journey('every saved link opens without complaint and gives its results', 'taylor', async (page) => {
  const faults = [];
  for (const saved of SAVED) {
    await follow(page, saved.link);
    await settled(page);
    const complaints = await page.locator('[role=alert], .notice').allTextContents();
    const found = complaints.length ? complaints : disagreements(await results(page), saved);
    faults.push(...found.map((fault) => `${saved.link}: ${fault}`));
  }
  assert.deepEqual(faults, []);
});

test('every named view has a saved link', () => {
  const viewOf = (link) => `${link.split('?')[0]} ${link.match(/[?&]view=([^&]+)/)?.[1]}`;
  // Copy link leaves out the view that a lab starts in.
  const first = ['matrices map', 'pca scores', 'taylor approximation', 'descent race', 'networks train'];
  const saved = new Set([...first, ...SAVED.map(({ link }) => viewOf(link))]);
  const unsaved = VIEWS.filter((link) => link.includes('view=') && !saved.has(viewOf(link)));
  assert.deepEqual(unsaved, []);
});

// Chooses what to time. Arguments pick rows by name; after "every view" they pick from that table alone.
import { VERSION, closeBrowser } from './browser.mjs';
import { CASES } from './cases.mjs';
import { printDrags, warmUp } from './drags.mjs';
import { printEveryView } from './every-view.mjs';
import { JOBS, printJobs } from './jobs.mjs';
import { SCALED_VIEWS } from './scaled-views.mjs';
import { SOLVES, printSolves } from './solves.mjs';
import { VIEW_TABLES, printTableViews } from './table-views.mjs';
import { TABLES, printTables } from './tables.mjs';
import { TRAININGS, printTrainings } from './training.mjs';

const BY_CASE = [
  [CASES, printDrags],
  [SOLVES, printSolves],
  [JOBS, printJobs],
  [TRAININGS, printTrainings],
  [TABLES, printTables],
  [VIEW_TABLES, printTableViews],
];
const EVERY_VIEW = [SCALED_VIEWS, printEveryView];

function choose(words) {
  if (words[0] === 'every view') return [[EVERY_VIEW], words.slice(1)];
  return [words.length ? BY_CASE : [...BY_CASE, EVERY_VIEW], words];
}

const [tables, wanted] = choose(process.argv.slice(2).map((word) => word.toLowerCase()));
const isWanted = ({ name }) => !wanted.length || wanted.some((part) => name.toLowerCase().includes(part));

await warmUp();
console.log(`Chromium ${VERSION}`);
for (const [rows, print] of tables) if (rows.some(isWanted)) await print(rows.filter(isWanted));
await closeBrowser();

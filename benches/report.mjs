// What the printed tables share.
import { median } from './measure.mjs';

export const ROUNDS = 5;

export const middle = (timings, key) => median(timings.map((timing) => timing[key]));

export const judged = (ratio, target) => (target ? `${target}× ${ratio >= target ? 'met' : 'MISSED'}` : '');

/** The browser reports no task shorter than 50 ms. */
export const blockCell = (block) => `${block ? block.toFixed(0) : '< 50'} ms`;

export const printHead = (titles) => console.log(`\n| ${titles} |\n${'|---'.repeat(titles.split('|').length)}|`);

// mathjs evaluates a compiled formula and its two compiled derivatives over a grid. Only the evaluation is timed.
import { load } from './script.mjs';

const SIDE = 256;

function work({ formula, half, at }) {
  const { math } = window;
  const parts = [math.parse(formula), math.derivative(formula, 'x'), math.derivative(formula, 'y')].map((part) =>
    part.compile(),
  );
  const [scope, values, began] = [new Map(), new Float64Array(3 * SIDE * SIDE), performance.now()];
  for (let cell = 0; cell < SIDE * SIDE; cell++) {
    scope
      .set('x', half * ((2 * (cell % SIDE) + 1) / SIDE - 1))
      .set('y', half * ((2 * Math.floor(cell / SIDE) + 1) / SIDE - 1));
    for (let part = 0; part < 3; part++) values[3 * cell + part] = parts[part].evaluate(scope);
  }
  return { time: performance.now() - began, answer: parts.map((part) => part.evaluate({ x: at[0], y: at[1] })) };
}

export const start = () => load('mathjs/lib/browser/math.js').then(() => ({ work }));

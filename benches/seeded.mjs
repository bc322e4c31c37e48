// Inputs of any size, as a link writes them. Each seed gives another, so that no answer can be reused.

/** Draws whole numbers from `low` to `high`, by the minimal standard generator. */
export function dice(seed) {
  let state = 12345 + 7919 * seed;
  return (low, high) => low + ((state = (state * 48271) % 2147483647) % (high - low + 1));
}

export const list = (length, item) => Array.from({ length }, (_, index) => item(index));

export const written = (rows) => `[${rows.map((row) => row.join(',')).join(';')}]`;

export const entries = (roll, rows, columns, most = 99) =>
  list(rows, () => list(columns, () => roll(1, most) * (2 * roll(0, 1) - 1)));

export const matrix = (...shape) => written(entries(...shape));

export function symmetric(roll, size, most) {
  const rows = entries(roll, size, size, most);
  return written(list(size, (row) => list(size, (column) => rows[Math.min(row, column)][Math.max(row, column)])));
}

/** Scattered about a rising line. */
export const points = (roll, count) =>
  list(count, () => roll(-400, 400))
    .map((x) => `${x / 100},${(x + roll(-250, 250)) / 200}`)
    .join(';');

/** A sum of small sines, whose arguments `phase` writes. */
export const ripples = (roll, terms, phase) =>
  list(terms, () => `sin(${phase(() => roll(5, 25) / 10)})/${roll(5, 9)}`).join('+');

/** With the parameter k down the diagonal. */
export const family = (roll, size) =>
  entries(roll, size, size + 1, 9)
    .map(
      (row, own) =>
        `${list(size, (column) => `${column === own ? 'k*' : Math.abs(row[column])}x${column + 1}`).join('+')}=${row[size]}`,
    )
    .join(';');

/** Matrices that each follow rightly from the one before. */
export function working(roll, count, size) {
  const rows = entries(roll, size, size + 1, 9);
  const next = (step) => {
    const [target, source] = [1 + (step % (size - 1)), 0];
    rows[target] = rows[target].map((entry, column) => entry + rows[source][column]);
    return written(rows);
  };
  return list(count, next).join('%0A%0A');
}

/** In the page: coloured discs, as the file that `actAndWait` chooses. */
export async function makePicture({ side, seed }) {
  let state = 12345 + 7919 * seed;
  const draw = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const canvas = new OffscreenCanvas(side, side);
  const pen = canvas.getContext('2d');
  for (let disc = 0; disc < 300; disc++) {
    pen.fillStyle = `hsl(${360 * draw()} 60% ${100 * draw()}%)`;
    pen.beginPath();
    pen.arc(side * draw(), side * draw(), (side * draw()) / 6, 0, 2 * Math.PI);
    pen.fill();
  }
  window.table = new File([await canvas.convertToBlob()], 'picture.png', { type: 'image/png' });
}

// uDSV reads a CSV file, and DruidJS finds three components and their scores. Nothing is drawn.
import { Matrix, PCA } from '../node_modules/@saehrimnir/druidjs/dist/druid.js';
import { inferSchema, initParser } from '../node_modules/udsv/dist/uDSV.mjs';

function variance(values) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  return values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
}

async function analyse(table) {
  const began = performance.now();
  const text = await table.text();
  const rows = initParser(inferSchema(text)).typedArrs(text);
  const scores = new PCA(Matrix.from(rows), { d: 3 }).transform();
  const file = performance.now() - began;
  const refits = [0, 1, 2].map(() => {
    // A new one each time, since a matrix remembers its means.
    const [matrix, start] = [Matrix.from(rows), performance.now()];
    new PCA(matrix, { d: 3 }).transform();
    return performance.now() - start;
  });
  return {
    file,
    fit: refits.toSorted((a, b) => a - b)[1],
    variances: [0, 1, 2].map((axis) => variance(scores.col(axis))),
  };
}

export const start = () => ({ analyse });

// ml-matrix finds the singular and eigen decompositions, with their vectors. Nothing is drawn.
import { load } from './script.mjs';

function work(rows) {
  const { Matrix, SVD, EVD } = window.mlMatrix;
  const began = performance.now();
  const [svd, eigen] = [new SVD(new Matrix(rows)), new EVD(new Matrix(rows))];
  return {
    time: performance.now() - began,
    answer: [...svd.diagonal, ...eigen.realEigenvalues.toSorted((a, b) => b - a)],
  };
}

export const start = () => load('ml-matrix/matrix.umd.js').then(() => ({ work }));

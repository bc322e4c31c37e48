// TensorFlow.js trains by plain SGD on its WebAssembly back end, with the batches made beforehand.
import { makeRows, timeEpochs } from './rows.mjs';
import { load } from './script.mjs';

function train(shape) {
  const { tf } = window;
  const widths = [shape.inputs, ...shape.hidden, shape.classes];
  const layers = widths
    .slice(1)
    .map((width, depth) =>
      [tf.randomNormal([widths[depth], width], 0, Math.sqrt(2 / (widths[depth] + width))), tf.zeros([width])].map(
        (own) => tf.variable(own),
      ),
    );
  const batches = Array.from({ length: 10 }, () => makeRows(shape, shape.batch)).map((rows) => [
    tf.tensor2d(rows.map(({ values }) => values)),
    tf.tensor2d(rows.map(({ label }) => Array.from({ length: shape.classes }, (_, own) => Number(own === label)))),
  ]);
  const predict = (input) =>
    layers.reduce(
      (values, [weights, biases], depth) => tf.add(tf.matMul(depth ? tf.tanh(values) : values, weights), biases),
      input,
    );
  const optimiser = tf.train.sgd(0.03);
  const step = ([input, labels]) =>
    tf.tidy(() => optimiser.minimize(() => tf.losses.softmaxCrossEntropy(labels, predict(input)), true).dataSync()[0]);
  return timeEpochs(
    () => batches.reduce((sum, batch) => sum + step(batch), 0),
    batches.length * shape.batch,
    shape.seconds,
  );
}

export async function start() {
  await load('@tensorflow/tfjs-core/dist/tf-core.min.js');
  await load('@tensorflow/tfjs-layers/dist/tf-layers.min.js');
  await load('@tensorflow/tfjs-backend-wasm/dist/tf-backend-wasm.min.js');
  window.tf.wasm.setWasmPaths('../node_modules/@tensorflow/tfjs-backend-wasm/dist/');
  await window.tf.setBackend('wasm');
  return { train };
}

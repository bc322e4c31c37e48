// ConvNetJS trains by plain SGD. Its classifier has two outputs where Eigenscope's has one.
import { makeRows, timeEpochs } from './rows.mjs';
import { load } from './script.mjs';

function train(shape) {
  const { Net, SGDTrainer, Vol } = window.convnetjs;
  const net = new Net();
  net.makeLayers([
    { type: 'input', out_sx: 1, out_sy: 1, out_depth: shape.inputs },
    ...shape.hidden.map((width) => ({ type: 'fc', num_neurons: width, activation: 'tanh' })),
    { type: 'softmax', num_classes: shape.classes },
  ]);
  const trainer = new SGDTrainer(net, { learning_rate: 0.03, momentum: 0, batch_size: shape.batch, l2_decay: 0 });
  const rows = makeRows(shape, 250).map(({ values, label }) => [new Vol(values), label]);
  return timeEpochs(
    () => rows.reduce((sum, [input, label]) => sum + trainer.train(input, label).loss, 0),
    rows.length,
    shape.seconds,
  );
}

export const start = () => load('convnetjs/build/convnet.js').then(() => ({ train }));

// Plotly: a slider sets the rate of gradient descent, whose path lies on a 128 × 128 surface.
import '../node_modules/plotly.js-dist-min/plotly.min.js';
import { ravine, ravinePath } from '../ravine.mjs';

const across = (half) => Array.from({ length: 128 }, (_, index) => half * ((2 * index) / 127 - 1));

export async function start() {
  const slider = Object.assign(document.createElement('input'), { type: 'range', min: -3, max: 1, step: 0.01 });
  slider.value = Math.log10(0.02);
  document.body.append(slider);
  const path = () => ravinePath(10 ** slider.valueAsNumber);
  const coordinates = (points) => ({ x: points.map(([x]) => x), y: points.map(([, y]) => y), z: points.map(ravine) });
  const [x, y] = [across(4.2), across(2.5)];
  const surface = { type: 'surface', x, y, z: y.map((b) => x.map((a) => ravine([a, b]))), showscale: false };
  const plot = await window.Plotly.newPlot(
    'left',
    [surface, { type: 'scatter3d', mode: 'lines', ...coordinates(path()) }],
    {
      margin: { l: 0, r: 0, t: 0, b: 0 },
    },
  );
  slider.addEventListener('input', () => {
    const { x, y, z } = coordinates(path());
    window.Plotly.restyle(plot, { x: [x], y: [y], z: [z] }, [1]);
  });
  return { answer: () => ({ rate: 10 ** slider.valueAsNumber, end: [plot.data[1].x.at(-1), plot.data[1].y.at(-1)] }) };
}

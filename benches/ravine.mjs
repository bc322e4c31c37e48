// The descent that both sides of the surface benchmark draw.

export const RAVINE_LINK = 'descent?f=(x^2+10y^2)/2&start=-3.6,1.1&opt=gd&lr=0.02&steps=100';

export const ravine = ([x, y]) => (x * x + 10 * y * y) / 2;

export const ravinePath = (rate) =>
  Array.from({ length: 101 }, (_, step) => [-3.6 * (1 - rate) ** step, 1.1 * (1 - 10 * rate) ** step]);

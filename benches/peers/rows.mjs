// Rows for a peer to learn, and the clock that it is timed by.

/** The circle for two inputs; otherwise each class brightens its own inputs. */
export function makeRows({ inputs, classes }, count) {
  return Array.from({ length: count }, (_, row) => {
    const [label, angle] = [row % classes, 2 * Math.PI * Math.random()];
    const radius = label ? 1.6 + 0.6 * Math.random() : 1.1 * Math.random();
    const values =
      inputs === 2
        ? [radius * Math.cos(angle), radius * Math.sin(angle)]
        : Array.from({ length: inputs }, (_, place) => Math.random() - 0.5 + (place % classes === label));
    return { values, label };
  });
}

/** `epoch` trains on `count` rows and gives their loss. One second warms up. */
export function timeEpochs(epoch, count, seconds) {
  const first = epoch();
  for (const began = performance.now(); performance.now() - began < 1000;) epoch();
  const began = performance.now();
  let [last, epochs] = [first, 0];
  for (; performance.now() - began < 1000 * seconds; epochs++) last = epoch();
  return { rate: (1000 * epochs * count) / (performance.now() - began), first, last };
}

// Seeded chance.

/** Each action has dice of its own, so one that goes differently in a replay does not shift the rest. */
export function diceFor(lab, seed, action) {
  const start = [...lab].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), seed);
  let state = Math.imul(start, 0x9e3779b1) ^ Math.imul(action, 0x85ebca6b);
  // Mulberry32.
  const roll = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const below = (count) => Math.floor(roll() * count);
  return {
    roll,
    below,
    chance: (share) => roll() < share,
    within: (reach) => Math.round((2 * roll() - 1) * reach),
    pick: (choices) => choices[below(choices.length)],
  };
}

// Holds back the page's rewrites of its address. Each costs the browser more than a whole action costs the page,
// and the page must bear losing them anyway, since Safari refuses frequent ones.

const { pushState, replaceState } = History.prototype;
let [held, isHolding] = [undefined, false];

function write() {
  if (held) replaceState.apply(history, held);
  held = undefined;
}

history.replaceState = (...given) => {
  held = given;
  if (!isHolding) write();
};

history.pushState = (...given) => {
  held = undefined;
  pushState.apply(history, given);
};

// An example is not pushed if the address names it already, so the address must be true by then.
addEventListener('click', write, { capture: true });

export const address = () => held?.[2] ?? location.hash;

async function during(holds, work) {
  const before = isHolding;
  write();
  isHolding = holds;
  await work();
  write();
  isHolding = before;
}

export const holdingAddress = (work) => during(true, work);

/** For moves through the history, which must find the address as a user would have it. */
export const freeingAddress = (work) => during(false, work);

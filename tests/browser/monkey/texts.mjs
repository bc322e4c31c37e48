// What the monkey types and pastes. It never spells NaN, Infinity or undefined as a program would print them,
// so any that shows is the page's own.

const NUMBERS = '0 1 -1 2 3 7 12 40 0.5 -0.25 0.001 1/3 1e-9 1e9 1e50 -1e-50 sqrt(2) pi'.split(' ');
const SYSTEMS = [
  'x+y=2',
  'x-y=0;x-y=1',
  '0=0',
  '0x=1',
  'kx+y=k^2',
  'x+y+z=1\nx-z=2\ny=√2',
  'a+b+c+d=1',
  '3x₁ − x₂ = ½',
];
const MATRICES = ['[1 2;3 4]', '[0 0;0 0]', '[0 1;0 0]', '[1 i;-i 1]', '[5]', '1\t2\t3\n4\t5\t6', '[1e30 1;1 1e-30]'];
const OPERATIONS = ['R1<->R2', 'R2-=3R1', 'R1*=0', 'R9/=2', '[1 1 3;1 -1 1]\n\n[1 1 3;0 -2 -2]'];
const FUNCTIONS = '0 x 1/x ln(x) tan(x) abs(x) x^x exp(x^2) sqrt(-1-x^2) x^2+y^2 1/(xy) ax^2-by^3 x+y;xy'.split(' ');
const LISTS = ['4,4', 'none', '1,2,3', '0,0', '0,90,180', '1,1,0,i', '3:1,7:i', '400,0.8\n300,1.9'];
const STATES = ['|0>', '|00>+i|11>', 'H1,CNOT', 'exp(-9x^2+5ix)'];

const GOOD = {
  systems: [SYSTEMS, MATRICES],
  elimination: [SYSTEMS, MATRICES, OPERATIONS],
  matrices: [MATRICES, LISTS],
  pca: [NUMBERS, LISTS],
  taylor: [FUNCTIONS],
  descent: [FUNCTIONS],
  networks: [NUMBERS, LISTS],
  quantum: [FUNCTIONS, LISTS, STATES, MATRICES],
};

const BAD = [
  ...'nan -INFINITY 1/0 0/0 0^0 1e999 1e-999 9^9^9 = ((( ]][ x^ ,,, ;; 1,5 %zz &a=# <b>x</b> \\frac{1}{ 🙂 e\u0301 \u202ex=1'.split(
    ' ',
  ),
  ...['', ' ', '\n\n', '\0', '\ud800', '9'.repeat(400), '('.repeat(200), 'x+'.repeat(900)],
];

const SIGNS = [...'0123456789xyzki+-*/^=.,;()[]|> \n√π'];

/** Text for a box that now holds `held`: fit for the lab, a number, a slip in what is there, or nonsense. */
export function textFor(dice, lab, held) {
  const kind = dice.roll();
  if (kind < 0.15) return dice.pick(BAD);
  if (kind < 0.4) {
    const [letters, place] = [[...held], dice.below(held.length + 1)];
    return letters.toSpliced(place, dice.below(3), dice.pick(SIGNS)).join('');
  }
  const holdsNumber = held !== '' && Number.isFinite(Number(held));
  return dice.pick(holdsNumber || kind < 0.5 ? NUMBERS : dice.pick(GOOD[lab]));
}

/** A small table with a column of classes, and now and then a bad cell. */
export function tableFor(dice) {
  const [height, width, flaws] = [dice.pick([1, 2, 3, 12, 40]), 1 + dice.below(5), dice.pick([0, 0, 0.1])];
  const cell = () => (dice.chance(flaws) ? dice.pick(['', 'NA', 'oak', '1e99', '"']) : dice.within(50) / 10);
  const row = () => [...Array.from({ length: width }, cell), dice.pick(['ash', 'elm'])];
  const header = [...'abcde'.slice(0, width), 'tree'];
  return [header, ...Array.from({ length: height }, row)].map((cells) => cells.join('\t')).join('\n');
}

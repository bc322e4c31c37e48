// Damaged and oversized links, by name, for each lab.

const repeated = (count, part, separator) => Array.from({ length: count }, (_, index) => part(index)).join(separator);

const HUGE = '99999999999999999999';

/** A whole link to cut short; the key that takes free text, with a term for it; and links that ask for too much. */
const LABS = {
  systems: {
    whole: 'eq=[1%202%203;4%205%206]&weights=1,2&version=1',
    text: (term) => `eq=x=${term}`,
    greedy: [
      `hide=1-${HUGE}`,
      'eq=[1:1000000000]',
      'eq=k^999999x=1&at=1e60',
      `eq=${repeated(5000, (index) => `x${index}=1`, ';')}`,
      'wobble=1e60&weights=1e60,1e60',
      'camera.rows=1e308,0,0,1e-308,1e-308,1e308,1e308',
    ],
  },
  elimination: {
    whole: 'working=[1%201%203;1%20-1%201]%0A%0A[1%201%203;0%20-2%204]&goal=reduced&version=1',
    text: (term) => `eq=x=${term}`,
    greedy: [
      `digits=${HUGE}&step=${HUGE}`,
      'practice=unique&size=1000000000',
      `ops=${repeated(399, () => 'R1*=1e60', ';')}`,
      `working=${repeated(20_000, () => '[1 2 3]', '%0A%0A')}`,
    ],
  },
  matrices: {
    whole: 'a=[1%202;3%204]&b=[0%201;1%200]&view=product&version=1',
    text: (term) => `a=[${term},1;1,1]`,
    greedy: [
      'view=eigen&a=[1e60 1;1 1e60]&t=1000000000',
      `view=svd&k=${HUGE}`,
      `view=product&entry=${HUGE},4000000000`,
      `a=[${repeated(500, () => repeated(500, () => 1, ','), ';')}]`,
    ],
  },
  pca: {
    whole: 'data=classes&points=1,%202;3,4;5,7;2,2&second=3-4&view=fisher&version=1',
    text: (term) => `points=${term},1;2,3;4,4`,
    greedy: [
      'data=iris&exclude=1-4000000000',
      'data=iris&columns=1-4000000000&flip=1-4000000000',
      'data=iris&k=4000000000&axes=1,4000000000',
      'view=latent&clusters=1000000000&samples=1000000000&round=1000000000',
      'data=digits&view=digits&row=4000000000&walk=1e308,1e308',
      'points=1e308,1e308;-1e308,0;0,0',
    ],
  },
  taylor: {
    whole: 'f=sin(ax)%20cos(y)&with=a=2&at=0.5,1&order=3&version=1',
    text: (term) => `f=${term}`,
    greedy: [
      'order=1000000000',
      'f=tan(x)&range=1e308&at=1e308&probe=-1e308',
      `f=${'exp('.repeat(38)}xy${')'.repeat(38)}&order=30`,
      'f=(x+y+1)^1000000000&order=30&view=convexity',
    ],
  },
  descent: {
    whole: 'f=x^2%20+%203y^2&start=1,2&opt=gd,adam&lr=0.1,0.2&version=1',
    text: (term) => `f=${term}`,
    greedy: [
      'steps=1000000000',
      'lr=1e308&start=1e308,1e308&l1=1e308',
      `opt=${repeated(10_000, () => 'adam', ',')}`,
      `points=${repeated(100_000, (index) => `${index},1`, ';')}&batch=${HUGE}`,
    ],
  },
  networks: {
    whole: 'data=moons&layers=4%2C4&vs=init:xavier;bn:1&epochs=2&version=1',
    text: (term) => `data=drawn&points=${term},1,1;0,0,2`,
    greedy: [
      'layers=1000000000',
      `layers=${repeated(10_000, () => 256, ',')}`,
      'size=1000000000&batch=1000000000&seeds=1000000000',
      'epochs=1e308&lr=1e308&noise=1e308',
      `view=norm&layer=${HUGE}&unit=4000000000&run=4000000000`,
    ],
  },
  quantum: {
    whole: 'view=qubits&state=%7C00%3E+i%7C11%3E&gates=H1,CNOT&version=1',
    text: (term) => `v=${term}`,
    greedy: [
      'mix=1000000000:1',
      'box=-1e308,1e308&mass=1e-308&t=1e308',
      'view=slits&t=1e15&wavelength=1e-300',
      `view=spin&t=1e15&angles=${repeated(10_000, () => 1, ',')}`,
      `view=qubits&state=|${'0'.repeat(64)}>&gates=${repeated(10_000, () => 'H', ',')}`,
    ],
  },
};

function damaged({ whole, text, greedy }) {
  return {
    'cut in an escape': whole.slice(0, whole.indexOf('%') + 2),
    'cut in half': whole.slice(0, whole.length / 2),
    'cut in the version': whole.slice(0, -1),
    'bad escapes': text('%zz%E2%82%ff%00%'),
    'a 2 MB sum': text('1+'.repeat(1_000_000) + 1),
    'a 2 MB number': text('7'.repeat(2_000_000)),
    'a 2 MB key': `${'k'.repeat(2_000_000)}=1`,
    '100,000 keys': repeated(100_000, (index) => `k${index}=1`, '&'),
    'deep brackets': text(`${'('.repeat(50_000)}1${')'.repeat(50_000)}`),
    'deep signs': text(`${'-'.repeat(50_000)}1`),
    'deep LaTeX': text(`${'\\frac{1}{'.repeat(10_000)}2${'}'.repeat(10_000)}`),
    'a tower of powers': text('9^9^9^9^9'),
    'a huge exponent': text('1e999999999'),
    ...Object.fromEntries(greedy.map((query) => [query.slice(0, 50), query])),
  };
}

export const DAMAGED_LINKS = Object.fromEntries(Object.entries(LABS).map(([lab, own]) => [lab, damaged(own)]));

import fc from 'fast-check';

const PIECES = [
  ...' \n\t.:>#/-+()[]?*0189AQZaz"é\u0301\0'.split(''),
  ...['--', '(time)', '(challenge)', '(QZ)', '+0', '-0', '99999999', '+-7', 'Z99', '0A', 'UNKNOWN'],
  ...[' across ', ' down ', ' blank ', ' -lex ', ' bdn standard21;', ' ld ', '\n#player3 x X\n'],
  ...['\n#rack2 ', '\n#description Tilejudge {"format":4,"scores":[1]}\n', 'E'.repeat(150)],
];

const EDITS = {
  insert: (parts, at, piece) => parts.toSpliced(at, 0, piece),
  replace: (parts, at, piece) => parts.toSpliced(at, 1, piece),
  remove: (parts, at) => parts.toSpliced(at, 1),
  repeat: (parts, at) => parts.toSpliced(at, 0, parts[at]),
  move: (parts, at) => [...parts.toSpliced(at, 1), parts[at]],
  cut: (parts, at) => parts.slice(0, at + 1),
};

/** Characters, fields and lines. */
const SPLITS = [/(?:)/, /(?<= )/, /(?<=\n)/];

const edit = fc.tuple(
  fc.constantFrom(...Object.values(EDITS)),
  fc.constantFrom(...SPLITS),
  fc.noBias(fc.nat()),
  fc.constantFrom(...PIECES),
);

/** One of the texts, with a few characters, fields or lines spoiled. */
export const damaged = (texts) =>
  fc
    .tuple(fc.constantFrom(...texts), fc.array(edit, { minLength: 1, maxLength: 6 }))
    .map(([text, edits]) =>
      edits.reduce((current, [change, split, at, piece]) => {
        const parts = current.split(split);
        return change(parts, at % (parts.length || 1), piece).join('');
      }, text),
    );

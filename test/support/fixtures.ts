import { listSources, readWords } from '../../src/tools/word-sources';
import { Lexicon } from '../../src/lexicon/lexicon';
import { parseMove } from '../../src/notation/move';
import { inPackage } from '../../src/paths';
import { Board } from '../../src/rules/board';
import { place } from '../../src/rules/placement';
import { loadVariants } from '../../src/server/variant-files';

export const variants = loadVariants();
export const classic = variants.get('classic');
export const englishVariants = [...variants.values()].filter(
  ({ language }) => language === 'English',
);

export const SEED = 20_260_101;

export const strictMove = (board, text) =>
  parseMove(text, { board, lowercase: 'blank', notes: [] });

export const boardAfter = (moves, variant = classic) =>
  moves.reduce(
    (board, text) => place(board, strictMove(board, text)).placement.after,
    new Board(variant),
  );

/** A classic board with these rows, by their numbers, and the rest empty. */
export const boardWithRows = (rows) =>
  Array.from({ length: 15 }, (_, row) => rows[row + 1] ?? '15').join('/');

/** A built-in list, straight from its source and not from the built file. */
export const sourceWords = (id) => readWords(listSources().find((source) => source.id === id));

/** A small game with tiles of two letters and a letter outside ASCII. */
export const digraphVariant = {
  id: 'digraph',
  name: 'Digraphs',
  rackSize: 4,
  bingoBonus: 20,
  centre: 'D3',
  layout: ['T.....T', '.d...d.', '...D...', '.t...t.', 'T.....T'],
  blanks: 1,
  tiles: [
    { letter: 'A', count: 6, points: 1 },
    { letter: 'C', count: 2, points: 3 },
    { letter: 'CH', count: 2, points: 5 },
    { letter: 'H', count: 2, points: 4 },
    { letter: 'Ñ', count: 2, points: 8 },
    { letter: 'O', count: 6, points: 1 },
  ],
};

export const openLexicon = (id) => Lexicon.open(inPackage('data', 'lexicons', `${id}.sqlite`));

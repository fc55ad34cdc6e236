// The requests that the HTTP benchmark sends. Words and positions vary from one to the next.
import { formatBoard } from '../../dist/notation/board';
import { formatPlay } from '../../dist/notation/move';
import { place } from '../../dist/rules/placement';
import { searchMoves } from '../../dist/solver/search';
import { seededPicker } from './measure';
import { classic, loadPositions, openBuiltIn, turnOf, playOutPositions } from './positions';

const pick = seededPicker(4);
const oneOf = (items) => items[pick(items.length)];
const get = (path) => ({ method: 'GET', path });
const post = (path, body) => ({
  method: 'POST',
  path,
  body: JSON.stringify(body),
});

const lexicon = openBuiltIn('sowpods');
const words = lexicon.words();
/** One in five is not a word. */
export const anyWord = () => (pick(5) === 0 ? `${oneOf(words)}q` : oneOf(words)).toLowerCase();

/** Boards of 30 to 70 tiles, each with its five best plays. */
const midGame = playOutPositions(lexicon, 1200)
  .filter(({ board }) => board.tiles().length >= 30 && board.tiles().length <= 70)
  .flatMap(({ board, rack }) =>
    searchMoves(turnOf(lexicon, { board, rack }), { limit: 5 }).moves.flatMap((play) => {
      const { placement } = place(board, {
        kind: 'tiles',
        tiles: play.placed,
      });
      return placement
        ? [
            {
              board: formatBoard(board),
              move: formatPlay(placement),
              rack: classic.alphabet.write(rack),
            },
          ]
        : [];
    }),
  );
const withoutBlanks = midGame.filter(({ board, rack }) => !/[a-z?]/.test(board + rack));

export const constant = () => get('/constant');

export const lookup = () => get(`/v1/words/${anyWord()}`);

export const score = () => {
  const { board, move } = oneOf(midGame);
  return post('/v1/moves/score', { board, move, lowercase: 'blank' });
};

export const bulkCheck = () =>
  post('/v1/word-checks', { words: Array.from({ length: 10_000 }, anyWord) });

const { positions } = loadPositions(lexicon);
let turn = 0;

/** The positions in turn, so that each thousand requests ask for the same work. */
function bestPlays(detail) {
  const { board, rack } = positions[turn++ % positions.length];
  const body = {
    board: formatBoard(board),
    rack: classic.alphabet.write(rack),
    lowercase: 'blank',
    detail,
  };
  return { ...post('/v1/moves/best', body), headers: { 'accept-encoding': 'gzip' } };
}

export const top20 = () => bestPlays(undefined);

export const top20Brief = () => bestPlays('brief');

export const twoBlankPlays = () => {
  const { board, rack } = oneOf(withoutBlanks);
  return post('/v1/moves/best', { board, rack: `${rack.slice(2)}??` });
};

export const twoBlankWords = () => get(`/v1/words?letters=${oneOf(withoutBlanks).rack.slice(2)}__`);

const GOOD = [
  ...Array(20).fill(lookup),
  ...Array(6).fill(score),
  () => post('/v1/moves/check?format=text', oneOf(midGame)),
  () => post('/v1/boards/check', { board: oneOf(midGame).board }),
  () => get(`/v1/words?letters=${oneOf(withoutBlanks).rack}`),
  () => get(`/v1/word-checks?words=${anyWord()},${anyWord()}&extraWords=${anyWord()}`),
  () => post('/v1/challenges', { words: [anyWord()] }),
  () =>
    post('/v1/endgame/tally', {
      players: [
        { score: pick(500), rack: '' },
        { score: pick(500), rack: 'QI' },
      ],
    }),
  () => post('/v1/games/start', { players: ['Ann', 'Bo'] }),
  () => ({
    method: 'POST',
    path: '/v1/games/audit',
    body: `>ann: ACT 8H CAT +${pick(20)} 10\n>bo: - +0 0\n`,
  }),
  () => (pick(2) === 0 ? twoBlankPlays() : get(`/v1/words/${anyWord()}/details`)),
];

const BAD = [
  () => get(`/${anyWord()}`),
  () => get(`/v1/words/qi?${anyWord()}x=1`),
  () => get(`/v1/words/qi?lexicon=${anyWord()}`),
  () => get('/v1/words/%E0%A4'),
  () => get('/v1/endgame/tally'),
  () => ({ method: 'POST', path: '/v1/moves/score', body: `{"move": "${anyWord()}` }),
  () => post('/v1/moves/score', { board: oneOf(midGame).board.slice(1 + pick(40)), move: 5 }),
  () => post('/v1/moves/score', { move: `1A ${anyWord()}` }),
  () => post('/v1/games/turn', { game: `tj1.${anyWord()}`, player: 'Ann', move: '-' }),
];

/** A tenth of these are bad. */
export const mixed = () => oneOf(pick(10) === 0 ? BAD : GOOD)();

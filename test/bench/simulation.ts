// Rollouts: their speed, how well they choose, and whether their chances come true.
import { parseMove } from '../../dist/notation/move';
import { scoreMove } from '../../dist/rules/legality';
import { PASS } from '../../dist/solver/choice';
import { winChance } from '../../dist/solver/equity/win-chance';
import { seededRandom } from '../../dist/solver/random';
import { analyse } from '../../dist/solver/simulation/analyse';
import { withoutHelpers } from '../../dist/solver/split';
import { sampleGame } from '../../src/tools/train-win';
import { openingIn } from './matches';
import {
  cpuMicros,
  loadYardstick,
  megabytes,
  printTable,
  quantile,
  timeInYards,
  verdict,
} from './measure';
import { classic, openBuiltIn, readPositions, turnOf } from './positions';

const lexicon = openBuiltIn('csw07');
const meanOf = (values) => values.reduce((sum, value) => sum + value) / values.length;

function toChoice({ board, rack }, text) {
  const move = parseMove(text, { board, rack, lowercase: 'blank', notes: [] });
  const { play } = scoreMove(board, move, classic.bingoBonus);
  return play
    ? { ...PASS, placed: play.placement.tiles, score: play.score.total }
    : { ...PASS, exchanged: move.tiles };
}

/** Runs `use` on a file's positions, each with its listed moves, if the file is there. */
function withPositions(name, use) {
  const positions = readPositions(name);
  if (!positions) return console.log(`${name}.jsonl is not there.`);
  return use(
    positions.map((one) => ({ ...one, choices: one.moves.map(({ move }) => toChoice(one, move)) })),
  );
}

const ask = ({ lead, choices, ...position }, rollouts, milliseconds = Infinity) =>
  analyse(
    {
      ...turnOf(lexicon, position),
      lead,
      plies: 2,
      rollouts,
      seed: 'bench',
      deadline: performance.now() + milliseconds,
    },
    withoutHelpers,
    choices,
  );

const TIMED_ROLLOUTS = 1000;
const SLICES = 12;

export const SIMULATION = {
  rollouts: () =>
    withPositions('sims', async (positions) => {
      const yardstick = await loadYardstick();
      lexicon.loaded();
      const buildMicros = cpuMicros(() => lexicon.anagrams());
      // A round of all would take many seconds, far longer than a round of the yard, so slices are timed.
      const times = Array.from({ length: SLICES }, (_, slice) =>
        timeInYards(
          yardstick,
          positions.filter((_, at) => at % SLICES === slice),
          (one) => ask(one, TIMED_ROLLOUTS),
          3,
        ),
      );
      const [micros, yards] = ['micros', 'yards'].map(
        (unit) => meanOf(times.map((time) => time[unit])) / TIMED_ROLLOUTS,
      );
      printTable(
        ['Job', 'CPU µs', 'Yards', 'At most'],
        [['A rollout', micros.toFixed(0), yards.toFixed(3), verdict(0.165, yards <= 0.165)]],
      );
      const { slots, endings, filters } = lexicon.anagrams();
      const bytes = [slots, endings, ...filters].reduce((sum, part) => sum + part.byteLength, 0);
      console.log(
        `\nThe anagram index: ${megabytes(bytes)} (at most 64), built in ${(buildMicros / 1000).toFixed(0)} ms`,
      );
    }),

  choices: () =>
    withPositions('sims', (positions) => {
      const row = (rollouts) => {
        const results = positions.map((position) => {
          const moves = ask(position, rollouts);
          const known = ({ choice }) => position.moves[position.choices.indexOf(choice)].win;
          return {
            lost: Math.max(...position.moves.map(({ win }) => win)) - known(moves[0]),
            apart: meanOf(moves.map((move) => Math.abs(move.win - known(move)))),
          };
        });
        const [lost, apart] = ['lost', 'apart'].map(
          (key) => 100 * meanOf(results.map((one) => one[key])),
        );
        const target = rollouts === 8000 ? verdict('0.12 and 3', lost <= 0.12 && apart <= 3) : '';
        return [rollouts, lost.toFixed(2), apart.toFixed(2), target];
      };
      printTable(
        ['Rollouts', 'Points lost by the choice', "Points from MAGPIE's chance", 'At most'],
        [0, 1000, 8000].map(row),
      );
    }),

  preendgames: () =>
    withPositions('preendgames', (positions) => {
      lexicon.anagrams();
      const row = (name, toAsk) => {
        const times = positions.map((position) => {
          const start = performance.now();
          return ask(toAsk(position), Infinity, 10_000).every((move) => move.isWinProved)
            ? performance.now() - start
            : Infinity;
        });
        const within = (limit) => times.filter((time) => time <= limit).length;
        return [name, times.length, within(1000), within(10_000), quantile(times, 0.5).toFixed(0)];
      };
      printTable(
        ['One tile in the bag', 'Positions', 'Proved in 1 s', 'In 10 s', 'Median ms'],
        [
          row('The listed moves', (one) => one),
          row('The 15 best by equity', (one) => ({ ...one, choices: undefined })),
        ],
      );
    }),

  calibration() {
    const opening = openingIn(classic);
    const random = seededRandom('bench calibration');
    const turns = Array.from({ length: 10_000 }, () => sampleGame(opening, random))
      .flat()
      .map((turn) => ({
        ...turn,
        chance: winChance(opening.weights.win, turn.adjustedLead, turn.tilesLeft),
      }));
    const percent = (some, key) => (100 * meanOf(some.map((turn) => turn[key]))).toFixed(1);
    const rows = Array.from({ length: 10 }, (_, tenth) => {
      const some = turns.filter(({ chance }) => Math.min(9, Math.floor(10 * chance)) === tenth);
      return [
        `${10 * tenth} to ${10 * tenth + 10}`,
        some.length,
        percent(some, 'chance'),
        percent(some, 'result'),
      ];
    });
    printTable(['Chance, %', 'Turns', 'Said', 'Won'], rows);
  },
};

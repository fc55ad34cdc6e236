// npm run bench:strategy: equity, endgames, simulation and the strength of each level. Name parts to run only those.
import { formatBoard } from '../../dist/notation/board';
import { parseRack } from '../../dist/notation/rack';
import { planEquity } from '../../dist/solver/equity/equity';
import { searchMoves, solveEndgame } from '../../dist/solver/search';
import { seededRandom } from '../../dist/solver/random';
import { knownOpponentRack } from '../../dist/solver/turn';
import { byEquity, playGame } from '../../src/tools/self-play';
import { measureSolvingWorker } from './footprint';
import { MATCHES, openingIn } from './matches';
import { cpuMicros, loadYardstick, megabytes, printTable, timeInYards, verdict } from './measure';
import { classic, loadPositions, openBuiltIn, readPositions, turnOf } from './positions';
import { SIMULATION } from './simulation';

const lexicon = openBuiltIn('csw07');

const PARTS = {
  async speed() {
    const yardstick = await loadYardstick();
    const { positions } = loadPositions(lexicon);
    const row = (name, limit, target) => {
      const { micros, yards } = timeInYards(
        yardstick,
        positions,
        (position) => {
          const turn = turnOf(lexicon, position);
          searchMoves(turn, { limit, equity: planEquity(turn) });
        },
        15,
      );
      return [name, micros.toFixed(0), yards.toFixed(3), verdict(target, !(yards > target))];
    };
    printTable(
      ['Job', 'CPU µs', 'Yards', 'At most'],
      [row('The best move by equity', 1, 0.13), row('The top 20 by equity', 20, 0.6)],
    );
  },

  async endgames() {
    const known = readPositions('endgames');
    if (!known) return console.log('The proved endgames are not there.');
    const yardstick = await loadYardstick();
    lexicon.loaded();
    const before = yardstick();
    let right = 0;
    const micros = cpuMicros(() => {
      for (const { spread, ...position } of known) {
        const opponentRack = parseRack(classic.alphabet, position.opponentRack);
        const found = solveEndgame({ ...turnOf(lexicon, position), opponentRack }, Infinity);
        right += Number(found.isExact && found.spread === spread);
      }
    });
    const yards = micros / Math.min(before, yardstick());
    printTable(
      ['Endgames', 'Proved rightly', 'CPU s', 'Yards'],
      [
        [
          known.length,
          verdict(right, right === known.length),
          (micros / 1e6).toFixed(1),
          yards.toFixed(0),
        ],
      ],
    );
  },

  /** The first turn of each endgame of self-play, which is its hardest. */
  async openings() {
    const firsts = [];
    for (let seed = 0; firsts.length < 60; seed++) {
      let isTaken = false;
      const player = (turn) => {
        if (turn.bag === 0 && !isTaken) firsts.push(turn);
        isTaken ||= turn.bag === 0;
        return byEquity(turn);
      };
      playGame(openingIn(classic), [player, player], seededRandom(`endgame ${seed}`));
    }
    const full = firsts
      .map((turn) => ({ ...turn, opponentRack: knownOpponentRack(turn) }))
      .filter(({ opponentRack }) => opponentRack.length >= 6);
    const solved = full.map((endgame) => {
      const start = performance.now();
      return {
        endgame,
        isExact: solveEndgame(endgame, start + 10_000).isExact,
        time: performance.now() - start,
      };
    });
    const within = (time) => solved.filter((one) => one.isExact && one.time <= time).length;
    printTable(
      ['Seven tiles against six or seven', 'Proved in 1 s', 'In 10 s'],
      [[full.length, within(1000), within(Infinity)]],
    );
    const { board, rack } = solved.sort((a, b) => b.time - a.time)[0].endgame;
    const request = {
      board: formatBoard(board),
      rack: classic.alphabet.write(rack),
      lowercase: 'blank',
      milliseconds: 10_000,
    };
    console.log(
      `\nMemory of a worker that solves the hardest: ${megabytes(await measureSolvingWorker(request))} (at most 300)`,
    );
  },

  ...SIMULATION,
  ...MATCHES,
};

async function main() {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS))
    await PARTS[name]();
}

void main();

// npm run bench:strategy: equity, endgames and the strength of each level. Name parts to run only those.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { formatBoard, parseBoard } from '../../dist/notation/board';
import { parseRack } from '../../dist/notation/rack';
import { solveEndgame } from '../../dist/solver/endgame/solve';
import { likelyBag, planEquity } from '../../dist/solver/equity';
import { chooseMove, knownOpponentRack } from '../../dist/solver/opponent';
import { seededRandom } from '../../dist/solver/random';
import { searchPlays } from '../../dist/solver/search';
import { planPlaySearch } from '../../dist/solver/task';
import { PASS } from '../../dist/solver/choice';
import { findChoices } from '../../dist/solver/turn';
import { loadVariants } from '../../dist/server/variant-files';
import { playGame } from '../../src/tools/self-play';
import { measureSolvingWorker } from './footprint';
import {
  cpuMicros,
  loadYardstick,
  megabytes,
  printTable,
  SHARED,
  timeInYards,
  verdict,
} from './measure';
import { classic, loadPositions, openBuiltIn, PLAIN_RULES } from './positions';

const lexicon = openBuiltIn('csw07');
const byScore = (turn) => findChoices(turn, { limit: 1 }).at(0) ?? PASS;
const byEquity = (turn) =>
  findChoices(turn, { limit: 1, equity: planEquity(turn.board, turn.rack, turn.bag) }).at(0) ??
  PASS;
const atLevel = (level) => {
  const random = seededRandom(level);
  return (turn) => chooseMove(turn, level, random, 50);
};

/** Each seed is played twice, with the seats swapped. Training uses other seeds. */
function match(name, player, pairs, target, isMet, variant = classic) {
  const leads = Array.from({ length: pairs }, (_, seed) => [
    playGame(lexicon, variant, [player, byScore], seededRandom(`bench ${seed}`)),
    -playGame(lexicon, variant, [byScore, player], seededRandom(`bench ${seed}`)),
  ]);
  const summary = (valueOf) => {
    const values = leads.map(([first, second]) => (valueOf(first) + valueOf(second)) / 2);
    const mean = values.reduce((sum, value) => sum + value) / pairs;
    const error = Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0)) / pairs;
    return { mean, text: `${mean.toFixed(1)} ± ${(1.96 * error).toFixed(1)}` };
  };
  const [wins, lead] = [summary((one) => 50 + 50 * Math.sign(one)), summary((one) => one)];
  return [
    name,
    2 * pairs,
    wins.text,
    lead.text,
    target ? verdict(target, isMet(wins.mean, lead.mean)) : '',
  ];
}

const MATCH_HEAD = ['Against the highest score', 'Games', 'Wins, %', 'Lead', 'Target'];

const PARTS = {
  async speed() {
    const yardstick = await loadYardstick();
    const { positions } = loadPositions(lexicon);
    const top = (equityOf) =>
      timeInYards(yardstick, positions, ({ board, rack }) =>
        searchPlays(
          planPlaySearch(lexicon, PLAIN_RULES, board, rack, {
            limit: 20,
            equity: equityOf(board, rack),
          }),
        ),
      );
    const [score, equity] = [
      top(() => undefined),
      top((board, rack) => planEquity(board, rack, likelyBag(board, rack))),
    ];
    printTable(
      ['Job', 'CPU µs', 'Yards', 'At most'],
      [
        ['The top 20 by score', score.micros.toFixed(0), score.yards.toFixed(2), ''],
        [
          'The top 20 by equity',
          equity.micros.toFixed(0),
          equity.yards.toFixed(2),
          verdict(0.6, !(equity.yards > 0.6)),
        ],
      ],
    );
  },

  async endgames() {
    const file = path.join(SHARED, 'data', 'positions', 'endgames.jsonl');
    if (!existsSync(file)) return console.log('The proved endgames are not there.');
    const known = readFileSync(file, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const yardstick = await loadYardstick();
    lexicon.loaded();
    const before = yardstick();
    let right = 0;
    const micros = cpuMicros(() => {
      for (const { board, rack, opponentRack, spread } of known) {
        const [own, other] = [rack, opponentRack].map((text) => parseRack(classic.alphabet, text));
        const turn = {
          lexicon,
          settings: PLAIN_RULES,
          board: parseBoard(classic, board, 'blank', []),
          rack: own,
          bag: 0,
        };
        const found = solveEndgame({ ...turn, opponentRack: other }, Infinity);
        right += Number(found.isExact && found.spread === spread);
      }
    });
    const yards = micros / Math.min(before, yardstick());
    const peer = known.reduce((sum, { peerYards }) => sum + peerYards, 0);
    printTable(
      ['Endgames', 'Proved rightly', 'CPU s', 'Yards', "Of MAGPIE's", 'At most'],
      [
        [
          known.length,
          right,
          (micros / 1e6).toFixed(1),
          yards.toFixed(0),
          (yards / peer).toFixed(3),
          verdict(1.5, right === known.length && yards <= 1.5 * peer),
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
      playGame(lexicon, classic, [player, player], seededRandom(`endgame ${seed}`));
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

  equity: () =>
    printTable(MATCH_HEAD, [
      match('Equity alone', byEquity, 4000, '64%, by 36', (wins, lead) => wins >= 64 && lead >= 36),
    ]),
  hard: () =>
    printTable(MATCH_HEAD, [
      match('hard', atLevel('hard'), 2000, 'by 45', (_, lead) => lead >= 45),
    ]),
  levels: () =>
    printTable(MATCH_HEAD, [
      match(
        'medium',
        atLevel('medium'),
        300,
        '-30 to -90',
        (_, lead) => lead <= -30 && lead >= -90,
      ),
      match('easy', atLevel('easy'), 100, 'below -150', (_, lead) => lead < -150),
    ]),
  variants: () =>
    printTable(
      MATCH_HEAD,
      ['super', 'wwf', 'wordfeud'].map((id) =>
        match(`Equity in ${id}`, byEquity, 300, '', undefined, loadVariants().get(id)),
      ),
    ),
};

async function main() {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS))
    await PARTS[name]();
}

void main();

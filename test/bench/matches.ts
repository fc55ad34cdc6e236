// How strongly each player plays: paired games of self-play, on seeds that training does not use.
import { weightsOf } from '../../dist/api/shared/weights';
import { Catalog } from '../../dist/lexicon/catalog';
import { readDataDir } from '../../dist/paths';
import { loadVariants } from '../../dist/server/variant-files';
import { PASS } from '../../dist/solver/choice';
import { searchMoves } from '../../dist/solver/search';
import { chooseMove } from '../../dist/solver/players/levels';
import { seededRandom } from '../../dist/solver/random';
import { withoutHelpers } from '../../dist/solver/split';
import { byEquity, openingOf, playGame } from '../../src/tools/self-play';
import { printTable, verdict } from './measure';
import { classic, openBuiltIn } from './positions';

const english = openBuiltIn('csw07');
export const openingIn = (variant, lexicon = english) =>
  openingOf(lexicon, variant, weightsOf(variant));

const byScore = (turn) => searchMoves(turn, { limit: 1 }).moves.at(0) ?? PASS;

function atLevel(level, milliseconds = 50) {
  let moves = 0;
  return (turn, lead) =>
    chooseMove(turn, level, {
      lead,
      rollouts: Infinity,
      seed: `${level} ${moves++}`,
      deadline: performance.now() + milliseconds,
      split: withoutHelpers,
    });
}

/** Each seed is played twice, with the seats swapped. */
function match(
  name,
  player,
  pairs,
  { target, isMet, opening = openingIn(classic), rival = byScore } = {},
) {
  const leads = Array.from({ length: pairs }, (_, seed) => [
    playGame(opening, [player, rival], seededRandom(`bench ${seed}`)),
    -playGame(opening, [rival, player], seededRandom(`bench ${seed}`)),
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

const print = (rows, against = 'the highest score') =>
  printTable([`Against ${against}`, 'Games', 'Wins, %', 'Lead', 'Target'], rows);

export const MATCHES = {
  equity: () =>
    print([
      match('Equity alone', byEquity, 4000, {
        target: '64%, by 36',
        isMet: (wins, lead) => wins >= 64 && lead >= 36,
      }),
    ]),
  hard: () =>
    print([
      match('hard', atLevel('hard'), 2000, { target: 'by 45', isMet: (_, lead) => lead >= 45 }),
    ]),
  levels: () =>
    print([
      match('medium', atLevel('medium'), 300, {
        target: '-30 to -90',
        isMet: (_, lead) => lead <= -30 && lead >= -90,
      }),
      match('easy', atLevel('easy'), 100, {
        target: 'below -150',
        isMet: (_, lead) => lead < -150,
      }),
    ]),
  expert: () =>
    print(
      [
        match('expert', atLevel('expert', 100), 600, {
          target: 'ahead',
          isMet: (wins) => wins > 50,
          rival: atLevel('hard', 100),
        }),
      ],
      'hard, with 100 ms a move',
    ),
  /** Another language is left out unless its list has been imported. */
  variants() {
    const { lexicons } = new Catalog().refresh(readDataDir(process.env));
    const rows = [...loadVariants().values()].flatMap((variant) => {
      const lexicon =
        variant.language === 'English'
          ? english
          : lexicons.find(({ language }) => language === variant.language);
      if (!lexicon || variant.id === 'classic') return [];
      const opening = openingIn(variant, lexicon);
      return [
        match(`Equity in ${variant.id}`, byEquity, 1000, {
          opening,
          target: '55%',
          isMet: (wins) => wins >= 55,
        }),
      ];
    });
    print(rows);
  },
};

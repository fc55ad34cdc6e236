import { sortTiles, takeTiles } from '../../rules/tile';
import { usedBy } from '../../solver/choice';
import { solveEndgame } from '../../solver/endgame/solve';
import { chooseMove } from '../../solver/players/levels';
import { analyse, analysisParts, DEFAULT_PLIES } from '../../solver/simulation/analyse';
import { leavesTileHidden } from '../../solver/simulation/pre-endgame';
import { knownOpponentRack } from '../../solver/turn';
import { defineJob } from '../shared/job';
import { judgedBy } from '../shared/presenters/present';
import type { Services } from '../shared/services';
import { makeSecret } from '../shared/shuffle';
import {
  chanceNotes,
  formatChoice,
  formatLeave,
  presentTiles,
  weightNotes,
} from '../shared/presenters/turn';
import {
  DEFAULT_MILLISECONDS,
  endgameCost,
  moveChoiceCost,
  simulationCost,
  simulationMilliseconds,
} from './cost';
import { readOpponentRack, readTurn } from './read-search';
import { deadlineFor, isGameOfTwo, readLead, readSimulation } from './read-simulation';
import type {
  EndgameRequest,
  EndgameSolution,
  MoveChoice,
  MoveChoiceRequest,
  Simulation,
  SimulationRequest,
} from './strategy-types';
import { endgameText, moveChoiceText, simulationText } from './text';

/** With a seed, `expert` stops by a count and not by the clock. Any recent machine is quicker than this. */
const SEEDED_ROLLOUTS_EACH_MS = 2;

export const solveEndgameJob = defineJob({
  name: 'solveEndgame',
  cost: endgameCost,
  text: endgameText,
  isSearch: true,
  run(services, body: EndgameRequest): EndgameSolution {
    const deadline = performance.now() + (body.milliseconds ?? DEFAULT_MILLISECONDS);
    const { context, turn } = readTurn(services, body);
    const opponentRack = readOpponentRack(context, turn, body.opponentRack);
    const { spread, line, isExact } = solveEndgame({ ...turn, opponentRack }, deadline);
    let { board } = turn;
    const racks = [turn.rack, opponentRack];
    const moves = line.map((choice, at) => {
      const move = formatChoice(board, choice);
      const rack = board.variant.alphabet.write(sortTiles(racks[at % 2]));
      board = board.with(choice.placed);
      racks[at % 2] = takeTiles(racks[at % 2], usedBy(choice)).left;
      return { move, score: choice.score, rack, tiles: presentTiles(board.variant, choice.placed) };
    });
    return {
      spread,
      exact: isExact,
      moves,
      opponentRack: context.variant.alphabet.write(sortTiles(opponentRack)),
      ...judgedBy(context),
    };
  },
});

export const simulateMovesJob = defineJob({
  name: 'simulateMoves',
  cost: simulationCost,
  text: simulationText,
  isSearch: true,
  parts(services, body) {
    return analysisParts(readSimulation(services, body).question);
  },
  run(services, body: SimulationRequest): Simulation {
    const { context, question: turn, choices } = readSimulation(services, body);
    const { variant, notes } = context;
    const { rollouts: wanted = Infinity } = body;
    const seed = makeSecret(body.seed);
    const deadline = deadlineFor(services, turn, simulationMilliseconds(body));
    const moves = analyse({ ...turn, rollouts: wanted, seed, deadline }, services.split, choices);
    const done = moves.reduce((sum, { rollouts }) => sum + rollouts, 0);
    const isExact = moves.every(({ isWinProved }) => isWinProved);
    if (!isExact) notes.push(...chanceNotes(variant));
    if (moves.some(({ choice }) => leavesTileHidden(turn, choice)))
      notes.push({ code: 'pass-unproved' });
    if (moves.some(({ isWinProved, isEquityProved }) => isWinProved && !isEquityProved))
      notes.push({ code: 'equity-unproved' });
    if (turn.bag > 1 && body.rollouts && done < wanted)
      notes.push({ code: 'rollouts-cut-short', done, wanted });
    return {
      moves: moves.map(({ choice, win, equity, rollouts, isWinProved }) => ({
        move: formatChoice(turn.board, choice),
        score: choice.score,
        leave: formatLeave(variant, turn.rack, choice),
        win,
        equity,
        rollouts,
        exact: isWinProved,
      })),
      rollouts: done,
      exact: isExact,
      ...judgedBy(context),
    };
  },
});

export const chooseMoveJob = defineJob({
  name: 'chooseMove',
  cost: moveChoiceCost,
  text: moveChoiceText,
  isSearch: true,
  parts(services, body) {
    const { position, turn } = readTurnToChoose(services, body);
    return analysisParts({ ...turn, lead: readLead(position, body), plies: DEFAULT_PLIES });
  },
  run(services, body: MoveChoiceRequest): MoveChoice {
    const { level: asked = 'medium', milliseconds = DEFAULT_MILLISECONDS, seed } = body;
    const { context, position, turn } = readTurnToChoose(services, body);
    const { variant, lexicon, notes } = context;
    const level = asked === 'expert' && !isGameOfTwo(turn) ? 'hard' : asked;
    if (level !== asked) notes.push({ code: 'expert-needs-two' });
    if (level === 'easy' || level === 'medium') {
      if (!lexicon.metadata.frequencies)
        notes.push({ code: 'short-words-as-common', lexicon: lexicon.id });
    } else if (!knownOpponentRack(turn)) {
      notes.push(...(level === 'hard' ? weightNotes(variant) : chanceNotes(variant)));
    }
    const choice = chooseMove(turn, level, {
      lead: level === 'expert' ? readLead(position, body) : 0,
      rollouts: seed === undefined ? Infinity : SEEDED_ROLLOUTS_EACH_MS * milliseconds,
      seed: makeSecret(seed),
      deadline:
        level === 'expert' && !knownOpponentRack(turn)
          ? deadlineFor(services, turn, milliseconds)
          : performance.now() + milliseconds,
      split: services.split,
    });
    return {
      move: formatChoice(turn.board, choice),
      tiles: presentTiles(variant, choice.placed),
      score: choice.score,
      ...judgedBy(context),
    };
  },
});

function readTurnToChoose(
  services: Services,
  body: MoveChoiceRequest,
): ReturnType<typeof readTurn> {
  const { level = 'medium' } = body;
  return readTurn(services, body, {
    selection: level === 'easy' || level === 'medium' ? 'offered' : 'picked',
    use: level === 'expert' ? 'lead' : undefined,
  });
}

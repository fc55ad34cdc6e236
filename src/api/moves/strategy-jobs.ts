import { sortTiles, takeTiles } from '../../rules/tile';
import { usedBy } from '../../solver/choice';
import { solveEndgame } from '../../solver/search';
import { analyse, analysisParts } from '../../solver/simulation/analyse';
import { leavesTileHidden } from '../../solver/simulation/pre-endgame';
import { chooseAsComputer, computerParts, selectionOf } from '../shared/computer';
import { defineJob } from '../shared/job';
import { judgedBy } from '../shared/presenters/present';
import type { Services } from '../shared/services';
import { DEFAULT_MILLISECONDS } from '../shared/search-cost';
import { makeSecret } from '../shared/shuffle';
import { deadlineFor } from '../shared/solver-turn';
import { chanceNotes, formatChoice, formatLeave, presentTiles } from '../shared/presenters/turn';
import { endgameCost, moveChoiceCost, simulationCost, simulationMilliseconds } from './cost';
import { readEndgame } from './read-search';
import { readSimulation } from './read-simulation';
import { readTurn, type ReadTurn } from './read-turn';
import type {
  EndgameRequest,
  EndgameSolution,
  MoveChoice,
  MoveChoiceRequest,
  Simulation,
  SimulationRequest,
} from './strategy-types';
import { endgameText, moveChoiceText, simulationText } from './text';

const DEFAULT_LEVEL = 'medium';

export const solveEndgameJob = defineJob({
  name: 'solveEndgame',
  cost: endgameCost,
  text: endgameText,
  isSearch: true,
  run(services, body: EndgameRequest): EndgameSolution {
    const deadline = performance.now() + (body.milliseconds ?? DEFAULT_MILLISECONDS);
    const { context, turn, opponentRack } = readEndgame(services, body);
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
  parts: (services, body) => computerParts(readTurnToChoose(services, body)),
  run(services, body: MoveChoiceRequest): MoveChoice {
    const read = readTurnToChoose(services, body);
    const { context, turn } = read;
    const choice = chooseAsComputer(services, read, body.level ?? DEFAULT_LEVEL, body);
    return {
      move: formatChoice(turn.board, choice),
      tiles: presentTiles(context.variant, choice.placed),
      score: choice.score,
      ...judgedBy(context),
    };
  },
});

function readTurnToChoose(services: Services, body: MoveChoiceRequest): ReadTurn {
  const { level = DEFAULT_LEVEL } = body;
  return readTurn(services, body, { selection: selectionOf(level), readsLead: level === 'expert' });
}

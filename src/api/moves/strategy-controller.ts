import { Body, Post, Route, Security, Tags } from '@tsoa/runtime';
import { sortTiles, takeTiles } from '../../rules/tile';
import { usedBy } from '../../solver/choice';
import { solveEndgame } from '../../solver/endgame/solve';
import { chooseMove } from '../../solver/players/levels';
import { analyse, DEFAULT_PLIES } from '../../solver/simulation/analyse';
import { knownOpponentRack } from '../../solver/turn';
import { Cost, Search, TextForm } from '../http/decorators';
import { judgedBy } from '../shared/presenters/present';
import { ServiceController } from '../shared/services';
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

@Route('v1')
@Security('key')
@Tags('Moves')
export class StrategyController extends ServiceController {
  /**
   * Finds the best play for both players once the bag is empty, with passes, stuck tiles and blanks. It answers within its time with the best line found, and says whether that is proved.
   * @summary Solve an endgame
   */
  @Post('endgame/solve')
  @Search()
  @Cost(endgameCost)
  @TextForm(endgameText)
  solveEndgame(@Body() body: EndgameRequest): EndgameSolution {
    const deadline = performance.now() + (body.milliseconds ?? DEFAULT_MILLISECONDS);
    const { context, turn } = readTurn(this.services, body);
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
  }

  /**
   * Gives each move's chance of winning a game of two, by playing on from it over many draws of the unseen tiles. With one tile in the bag or none, it solves the endgame of every draw. It answers within its time.
   * @summary Simulate moves
   */
  @Post('moves/simulate')
  @Search()
  @Cost(simulationCost)
  @TextForm(simulationText)
  simulateMoves(@Body() body: SimulationRequest): Simulation {
    const { context, turn, lead, choices } = readSimulation(this.services, body);
    const { variant, notes } = context;
    const { plies = DEFAULT_PLIES, rollouts: wanted = Infinity } = body;
    const seed = makeSecret(body.seed);
    const deadline = deadlineFor(this.services, turn, simulationMilliseconds(body));
    const question = { ...turn, lead, plies, rollouts: wanted, seed, deadline };
    const { moves, isExact } = analyse(question, this.services.split, choices);
    const done = moves.reduce((sum, { rollouts }) => sum + rollouts, 0);
    if (!isExact) notes.push(...chanceNotes(variant));
    if (turn.bag > 1 && body.rollouts && done < wanted)
      notes.push({ code: 'rollouts-cut-short', done, wanted });
    return {
      moves: moves.map(({ choice, win, equity, rollouts }) => ({
        move: formatChoice(turn.board, choice),
        score: choice.score,
        leave: formatLeave(variant, turn.rack, choice),
        win,
        equity,
        rollouts,
      })),
      rollouts: done,
      exact: isExact,
      ...judgedBy(context),
    };
  }

  /**
   * Takes a turn as a computer opponent that sees only the board, its own rack and the size of the bag. Send it a player's view of a game.
   * @summary Choose a move
   */
  @Post('moves/choose')
  @Search()
  @Cost(moveChoiceCost)
  @TextForm(moveChoiceText)
  chooseMove(@Body() body: MoveChoiceRequest): MoveChoice {
    const { level: asked = 'medium', milliseconds = DEFAULT_MILLISECONDS, seed } = body;
    const use = asked === 'expert' ? 'lead' : undefined;
    const { context, position, turn } = readTurn(this.services, body, {
      selection: asked === 'easy' || asked === 'medium' ? 'offered' : 'picked',
      use,
    });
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
          ? deadlineFor(this.services, turn, milliseconds)
          : performance.now() + milliseconds,
      split: this.services.split,
    });
    return {
      move: formatChoice(turn.board, choice),
      tiles: presentTiles(variant, choice.placed),
      score: choice.score,
      ...judgedBy(context),
    };
  }
}

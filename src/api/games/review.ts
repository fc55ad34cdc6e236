import { auditRecord } from '../../rules/audit/audit';
import { listTurns, type RecordedTurn } from '../../rules/audit/turns';
import { isInDefaultLanguage } from '../../rules/language';
import { sortTiles } from '../../rules/tile';
import { counted, listed } from '../../rules/wording';
import { TENTHS } from '../../solver/leaves';
import { knownOpponentRack } from '../../solver/opponent';
import { judgeByEquity, judgeInEndgame, type Verdict } from '../../solver/review';
import { PASS, type Choice } from '../../solver/choice';
import type { Turn } from '../../solver/turn';
import { importCommand } from '../shared/lexicons';
import { hidesOffensive } from '../shared/offensive';
import { limitNotes, presentMove } from '../shared/present';
import { unprocessable } from '../shared/problem';
import type { Services } from '../shared/services';
import { formatChoice, formatLeave, weightNotes } from '../shared/turn';
import { readRecord } from './read-record';
import type { GameReview, ReviewedTurn, ReviewQuery } from './review-types';

const DEFAULT_MILLISECONDS = 3000;
/** As many as a long game has. They are ranked by equity however short the time is. */
const TURNS_ALWAYS_RANKED = 100;
const LINES_NAMED = 20;

interface Reviewed {
  readonly recorded: RecordedTurn;
  readonly turn: Turn;
  verdict: Verdict;
}

const toTenths = (points: number): number => Math.round(points * TENTHS) / TENTHS;

export function reviewRecord(
  services: Services,
  file: string,
  { milliseconds = DEFAULT_MILLISECONDS, ...query }: ReviewQuery,
): GameReview {
  const deadline = performance.now() + milliseconds;
  const { checkpoint } = services.budget;
  const { players, record, terms, lexicon, notes } = readRecord(services, file, query);
  const { variant } = record.board;
  if (!terms.scoresKnown)
    throw unprocessable(
      'variant',
      `a review needs the values of the tiles. ${notes[0].replace(/ Its sums.*/, '')}`,
      'unknown-variant',
    );
  if (!lexicon) {
    const command = importCommand(isInDefaultLanguage(variant) ? undefined : variant);
    const why =
      notes.find((note) => note.startsWith('No word was judged')) ??
      `Choose one, or import one with: ${command}`;
    throw unprocessable(
      'lexicon',
      `a review searches a word list, so lexicon=none will not do. ${why}`,
      'lexicon-needed',
    );
  }
  const { entries, discrepancies } = auditRecord(record, terms, checkpoint);
  const all = listTurns(record, entries);
  const reviewed: Reviewed[] = [];
  const late: RecordedTurn[] = [];
  for (const recorded of all.filter(({ flaw }) => !flaw)) {
    const { board, bag, audited } = recorded;
    const turn = {
      lexicon,
      settings: terms.settings,
      board,
      rack: audited.entry.rack,
      bag,
      hideOffensive: hidesOffensive(services, query),
      checkpoint,
    };
    if (reviewed.length >= TURNS_ALWAYS_RANKED && performance.now() > deadline) late.push(recorded);
    else reviewed.push({ recorded, turn, verdict: judgeByEquity(turn, playedIn(recorded)) });
  }
  const unproved = players.length === 2 ? proveEndgames(reviewed, deadline) : [];

  const flawed = (kind: RecordedTurn['flaw']): RecordedTurn[] =>
    all.filter(({ flaw }) => flaw === kind);
  const turns = reviewed.map((one) => presentTurn(one, players[one.recorded.audited.seat].name));
  return {
    turns,
    players: players.map(({ name }, seat) => ({
      name,
      lost: toTenths(
        turns.reduce(
          (sum, { lost }, at) => sum + (reviewed[at].recorded.audited.seat === seat ? lost : 0),
          0,
        ),
      ),
    })),
    variant: variant.id,
    lexicon: lexicon.id,
    lexiconName: lexicon.metadata.name,
    notes: limitNotes([
      ...noteOn(flawed('partial-rack'), 'Left out, because the rack is not whole'),
      ...noteOn(flawed('impossible'), 'Left out, because the move or the rack is impossible'),
      ...noteOn(late, 'Left out, because the time ran out'),
      ...noteOn(unproved, 'Ranked by equity, because the endgame was not proved in the time'),
      ...(discrepancies.length > 0
        ? [
            `The record has ${counted(discrepancies.length, 'fault')}; /v1/games/audit gives each one.`,
          ]
        : []),
      ...weightNotes(variant),
      ...notes,
    ]),
  };
}

function playedIn({ audited: { entry, play }, isWithdrawn }: RecordedTurn): Choice | number {
  if (play && !isWithdrawn)
    return { ...PASS, placed: play.placement.tiles, score: play.score.total };
  const move = entry.action.kind === 'move' ? entry.action.move : undefined;
  if (move?.kind !== 'exchange') return PASS;
  return move.tiles.length > 0 ? { ...PASS, exchanged: move.tiles } : move.count;
}

/** From the last turn back, since each is harder than the one after it. Returns those not proved. */
function proveEndgames(reviewed: readonly Reviewed[], deadline: number): RecordedTurn[] {
  const unproved: RecordedTurn[] = [];
  for (const one of reviewed.toReversed()) {
    const [opponentRack, played] = [knownOpponentRack(one.turn), playedIn(one.recorded)];
    if (!opponentRack || typeof played === 'number' || played.exchanged.length > 0) continue;
    const verdict =
      performance.now() < deadline &&
      judgeInEndgame({ ...one.turn, opponentRack }, played, deadline);
    if (verdict) one.verdict = verdict;
    else unproved.unshift(one.recorded);
  }
  return unproved;
}

function presentTurn(
  { recorded, turn: { board, rack }, verdict }: Reviewed,
  player: string,
): ReviewedTurn {
  const { entry, play, computedScore, computedTotal } = recorded.audited;
  const { variant } = board;
  const taken = recorded.isWithdrawn ? computedScore : 0;
  return {
    line: entry.line,
    player,
    rack: variant.alphabet.write(sortTiles(rack)),
    move: entry.action.kind === 'move' ? presentMove(variant, entry.action.move, play) : '',
    score: computedScore - taken,
    total: computedTotal - taken,
    best: verdict.best.map(({ choice, value }) => ({
      move: formatChoice(board, choice),
      score: choice.score,
      leave: formatLeave(variant, rack, choice),
      equity: value,
    })),
    // A phony that stands may beat every legal move.
    lost: toTenths(Math.max(0, verdict.best[0].value - verdict.value)),
    exact: verdict.isExact,
  };
}

function noteOn(turns: readonly RecordedTurn[], what: string): string[] {
  if (turns.length === 0) return [];
  const lines = turns.slice(0, LINES_NAMED).map(({ audited }) => `${audited.entry.line}`);
  const more = turns.length > lines.length ? [`${turns.length - lines.length} more`] : [];
  return [`${what}: ${turns.length > 1 ? 'lines' : 'line'} ${listed([...lines, ...more])}.`];
}

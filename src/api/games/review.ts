import { auditRecord } from '../../audit/audit';
import { listTurns, type RecordedTurn } from '../../audit/turns';
import { isInDefaultLanguage } from '../../rules/language';
import { sortTiles } from '../../rules/tile';
import type { Note, NoteCode } from '../../rules/note';
import { TENTHS } from '../../solver/leaves';
import { knownOpponentRack } from '../../solver/opponent';
import { judgeByEquity, judgeInEndgame, type Stakes, type Verdict } from '../../solver/review';
import { PASS, type Choice } from '../../solver/choice';
import type { Turn } from '../../solver/turn';
import { importCommand } from '../shared/readers/lexicons';
import { hidesOffensive } from '../shared/readers/offensive';
import { presentNotes, wordNote } from '../shared/presenters/note-wording';
import { presentMove } from '../shared/presenters/present';
import { unprocessable } from '../shared/errors/problem';
import type { Services } from '../shared/services';
import { formatChoice, formatLeave, weightNotes } from '../shared/presenters/turn';
import { DEFAULT_REVIEW_MILLISECONDS } from './cost';
import { readRecord } from './read-record';
import type { GameReview, ReviewedTurn, ReviewQuery } from './review-types';

/** As many as a long game has. They are ranked by equity however short the time is. */
const TURNS_ALWAYS_RANKED = 100;

interface Reviewed {
  readonly recorded: RecordedTurn;
  readonly turn: Turn;
  verdict: Verdict;
}

const toTenths = (points: number): number => Math.round(points * TENTHS) / TENTHS;

export function reviewRecord(
  services: Services,
  file: string,
  { milliseconds = DEFAULT_REVIEW_MILLISECONDS, ...query }: ReviewQuery,
): GameReview {
  const deadline = performance.now() + milliseconds;
  const { checkpoint } = services;
  const { players, record, terms, lexicon, notes } = readRecord(services, file, query);
  const { variant } = record.board;
  const explain = (...codes: NoteCode[]): string =>
    notes
      .filter(({ code }) => codes.includes(code))
      .map(wordNote)
      .join(' ');
  if (!terms.scoresKnown) {
    const why = explain('tile-set-missing', 'tiles-foreign');
    throw unprocessable(
      'variant',
      `a review needs the values of the tiles. ${why}`,
      'unknown-variant',
    );
  }
  if (!lexicon) {
    const why = explain(
      'played-without-lexicon',
      'lexicon-foreign',
      'lexicon-unfit',
      'no-list-installed',
    );
    const summary = `a review searches a word list. ${why || 'Choose one.'}`;
    const command = importCommand(isInDefaultLanguage(variant) ? undefined : variant);
    const cause = why ? summary : 'a review searches a word list, so lexicon=none will not do.';
    throw unprocessable(
      'lexicon',
      `${cause} Choose a lexicon, or import one with: ${command}`,
      'lexicon-needed',
      summary,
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
    else
      reviewed.push({
        recorded,
        turn,
        verdict: judgeByEquity(turn, playedIn(recorded), stakesIn(recorded, turn)),
      });
  }
  const unproved = players.length === 2 ? proveEndgames(services, reviewed, deadline) : [];

  const flawed = (kind: RecordedTurn['flaw']): RecordedTurn[] =>
    all.filter(({ flaw }) => flaw === kind);
  const turns = reviewed.map((one) => presentTurn(one, players[one.recorded.audited.seat].name));
  return {
    turns,
    players: players.map(({ name }, seat) => {
      const own = turns.filter((_, at) => reviewed[at].recorded.audited.seat === seat);
      return {
        name,
        lost: toTenths(own.reduce((sum, { lost }) => sum + lost, 0)),
        reviewed: own.length,
        turns: all.filter(({ audited }) => audited.seat === seat).length,
      };
    }),
    variant: variant.id,
    lexicon: lexicon.id,
    lexiconName: lexicon.metadata.name,
    ...presentNotes([
      ...noteOn('racks-partial', flawed('partial-rack')),
      ...noteOn('turns-impossible', flawed('impossible')),
      ...noteOn('out-of-time', late),
      ...noteOn('endgame-unproved', unproved),
      ...(discrepancies.length > 0
        ? [{ code: 'record-faults', count: discrepancies.length } as const]
        : []),
      ...weightNotes(variant),
      ...notes,
    ]),
  };
}

/** Players may go on past the limit, and then each scoreless turn could be the last. */
const stakesIn = ({ lead, scorelessTurns }: RecordedTurn, { settings }: Turn): Stakes => ({
  lead,
  scorelessLeft: Math.max(1, settings.scorelessTurns - scorelessTurns),
});

function playedIn({ audited: { entry, play }, isWithdrawn }: RecordedTurn): Choice | number {
  if (play && !isWithdrawn)
    return { ...PASS, placed: play.placement.tiles, score: play.score.total };
  const move = entry.action.kind === 'move' ? entry.action.move : undefined;
  if (move?.kind !== 'exchange') return PASS;
  return move.tiles.length > 0 ? { ...PASS, exchanged: move.tiles } : move.count;
}

/** From the last turn back, since each is harder than the one after it. Returns those not proved. */
function proveEndgames(
  { split }: Services,
  reviewed: readonly Reviewed[],
  deadline: number,
): RecordedTurn[] {
  const endgames = reviewed.flatMap((one) => {
    const { recorded, turn } = one;
    const [opponentRack, played] = [knownOpponentRack(turn), playedIn(recorded)];
    if (!opponentRack || typeof played === 'number' || played.exchanged.length > 0) return [];
    return { one, played, endgame: { ...turn, ...stakesIn(recorded, turn), opponentRack } };
  });
  const prove = split(({ index, until }: { index: number; until: number }) => {
    const { endgame, played } = endgames[index];
    return performance.now() < until ? judgeInEndgame(endgame, played, until) : undefined;
  });
  const lastFirst = endgames.map((_, index) => ({ index, until: deadline })).reverse();
  const verdicts = prove(lastFirst).reverse();
  return endgames.flatMap(({ one }, index) => {
    const verdict = verdicts[index];
    if (verdict) one.verdict = verdict;
    return verdict ? [] : one.recorded;
  });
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
    withdrawn: recorded.isWithdrawn,
  };
}

const noteOn = (
  code: 'racks-partial' | 'turns-impossible' | 'out-of-time' | 'endgame-unproved',
  turns: readonly RecordedTurn[],
): Note[] =>
  turns.length === 0 ? [] : [{ code, lines: turns.map(({ audited }) => audited.entry.line) }];

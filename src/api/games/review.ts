import { auditRecord } from '../../audit/audit';
import { listTurns, type RecordedTurn } from '../../audit/turns';
import { formatBoard } from '../../notation/board';
import { isInDefaultLanguage } from '../../rules/language';
import { sortTiles } from '../../rules/tile';
import type { Note, NoteCode } from '../../rules/note';
import { toTenths } from '../../solver/equity/weights';
import { reviewTurns, type Reviewed } from '../../solver/players/review';
import { roundChance } from '../../solver/simulation/analyse';
import { importCommand } from '../shared/readers/lexicons';
import { hiddenMarks } from '../shared/readers/hidden-words';
import { presentNotes, wordNote } from '../shared/presenters/note-wording';
import { presentMove } from '../shared/presenters/present';
import { unprocessable } from '../shared/errors/problem';
import type { Services } from '../shared/services';
import { solverTurn } from '../shared/solver-turn';
import { formatChoice, formatLeave, presentTiles, weightNotes } from '../shared/presenters/turn';
import { DEFAULT_REVIEW_MILLISECONDS } from './cost';
import { readRecord } from './read-record';
import type { GameReview, ReviewedTurn, ReviewQuery } from './review-types';

export function reviewRecord(
  services: Services,
  file: string,
  { milliseconds = DEFAULT_REVIEW_MILLISECONDS, ...query }: ReviewQuery,
): GameReview {
  const deadline = performance.now() + milliseconds;
  const { checkpoint, split } = services;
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
  const { settings } = terms;
  const hidden = hiddenMarks(services, query);
  const { reviewed, late, unproved } = reviewTurns(
    all.filter(({ flaw }) => !flaw),
    ({ board, bag, audited: { entry } }) =>
      solverTurn({ lexicon, settings, board, rack: entry.rack, bag, hidden, checkpoint }),
    { players: players.length, deadline, split },
  );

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
    board: formatBoard(board),
    move: entry.action.kind === 'move' ? presentMove(variant, entry.action.move, play) : '',
    score: computedScore - taken,
    total: computedTotal - taken,
    best: verdict.best.map(({ choice, value }) => ({
      move: formatChoice(board, choice),
      score: choice.score,
      tiles: presentTiles(variant, choice.placed),
      leave: formatLeave(variant, rack, choice),
      equity: value,
    })),
    // A phony that stands may beat every legal move.
    lost: toTenths(Math.max(0, verdict.best[0].value - verdict.value)),
    win: roundChance(verdict.win),
    exact: verdict.isExact,
    withdrawn: recorded.isWithdrawn,
  };
}

const noteOn = (
  code: 'racks-partial' | 'turns-impossible' | 'out-of-time' | 'endgame-unproved',
  turns: readonly RecordedTurn[],
): Note[] =>
  turns.length === 0 ? [] : [{ code, lines: turns.map(({ audited }) => audited.entry.line) }];

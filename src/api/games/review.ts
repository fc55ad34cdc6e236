import { auditRecord } from '../../audit/audit';
import { listTurns, type RecordedTurn } from '../../audit/turns';
import type { Lexicon } from '../../lexicon/lexicon';
import { formatBoard } from '../../notation/board';
import { isInDefaultLanguage } from '../../rules/language';
import { sortTiles } from '../../rules/tile';
import type { Note, NoteCode } from '../../rules/note';
import { toTenths } from '../../solver/equity/weights';
import { endgameProver, reviewTurns, type Reviewed } from '../../solver/players/review';
import { roundChance } from '../../solver/simulation/analyse';
import type { Turn } from '../../solver/turn';
import { importCommand } from '../shared/readers/lexicons';
import { hiddenMarks } from '../shared/readers/hidden-words';
import { presentNotes, wordNote } from '../shared/presenters/note-wording';
import { presentMove } from '../shared/presenters/present';
import { unprocessable } from '../shared/errors/problem';
import type { Services } from '../shared/services';
import { solverTurn } from '../shared/solver-turn';
import { formatChoice, formatLeave, presentTiles, weightNotes } from '../shared/presenters/turn';
import { DEFAULT_REVIEW_MILLISECONDS } from './cost';
import { readRecord, type RecordToAudit } from './read-record';
import type { GameReview, ReviewedTurn, ReviewQuery } from './review-types';

interface PreparedReview extends RecordToAudit {
  readonly lexicon: Lexicon;
  readonly all: readonly RecordedTurn[];
  /** The turns that can be reviewed. */
  readonly sound: readonly RecordedTurn[];
  readonly faultCount: number;
  readonly turnOf: (recorded: RecordedTurn) => Turn;
}

/** Reads the record and lists its turns, or refuses a record that cannot be reviewed. */
function prepareReview(services: Services, file: string, query: ReviewQuery): PreparedReview {
  const { checkpoint } = services;
  const given = readRecord(services, file, query);
  const { record, terms, lexicon, notes } = given;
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
  return {
    ...given,
    lexicon,
    all,
    sound: all.filter(({ flaw }) => !flaw),
    faultCount: discrepancies.length,
    turnOf: ({ board, bag, audited: { entry } }) =>
      solverTurn({ lexicon, settings, board, rack: entry.rack, bag, hidden, checkpoint }),
  };
}

/** Makes the function with which a helper thread solves the endgame at one turn of the review. */
export function reviewParts(
  services: Services,
  file: string,
  query: ReviewQuery,
): (part: never) => unknown {
  const { sound, turnOf } = prepareReview(services, file, query);
  return endgameProver(sound, turnOf);
}

export function reviewRecord(services: Services, file: string, query: ReviewQuery): GameReview {
  const deadline = performance.now() + (query.milliseconds ?? DEFAULT_REVIEW_MILLISECONDS);
  const { players, record, lexicon, notes, all, sound, faultCount, turnOf } = prepareReview(
    services,
    file,
    query,
  );
  const { variant } = record.board;
  const { reviewed, late, unproved } = reviewTurns(sound, turnOf, {
    players: players.length,
    deadline,
    split: services.split,
  });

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
      ...(faultCount > 0 ? [{ code: 'record-faults', count: faultCount } as const] : []),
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
    // An invalid word that nobody challenged may beat every legal move, but the loss is never
    // negative.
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

import type { MoveContext } from '../../notation/blanks';
import { parseBoard } from '../../notation/board';
import { splitCgpLine } from '../../notation/cgp';
import { parseMove } from '../../notation/move';
import { parseRack } from '../../notation/rack';
import { isPlay } from '../../rules/move';
import { describeExcess, findExcess } from '../../rules/supply';
import type { Tile } from '../../rules/tile';
import type { Variant } from '../../rules/variant';
import { counted } from '../../rules/wording';
import { unprocessable, inField } from './problem';
import type { Services } from './services';
import type { PositionFields } from './move-types';
import { requireScore } from './move';
import {
  chooseLexicon,
  readGameConfig,
  withLexicon,
  type GameConfig,
  type RulingContext,
  type ConfigFields,
} from './context';

/** A board, the rack of whoever is to move if it is known, and what is needed to read a move on it. */
export interface Position extends MoveContext {
  /** The lexicon that a CGP line names. */
  readonly lexicon?: string;
}

/** A position, and the rules and lexicon to judge it by. */
export function readPositionInContext(
  services: Services,
  fields: PositionFields & ConfigFields,
): { context: RulingContext; position: Position } {
  const config = readGameConfig(services, fields);
  const position = readPosition(config, fields);
  const field = fields.lexicon === undefined ? 'board' : 'lexicon';
  const lexicon = chooseLexicon(services, config, fields.lexicon ?? position.lexicon, field);
  return { context: withLexicon(services, config, lexicon), position };
}

export function readPosition(config: GameConfig, fields: PositionFields & ConfigFields): Position {
  const { variant, notes } = config;
  const lowercase = fields.lowercase ?? 'auto';
  const cgp = splitCgpLine(fields.board ?? '');
  let board = inField('board', () => parseBoard(variant, cgp.board, lowercase, notes));
  if (cgp.note) notes.push(cgp.note);
  if (cgp.rack !== undefined) notes.push(cgpNote('rack', fields.rack));
  if (cgp.lexicon !== undefined) notes.push(cgpNote('lexicon', fields.lexicon));

  fields.played?.forEach((text, index) => {
    const field = `played[${index}]`;
    const move = inField(field, () => parseMove(text, { board, lowercase, notes }));
    if (isPlay(move)) board = requireScore(config, board, move, field)?.placement.after ?? board;
  });

  const rackText = fields.rack ?? cgp.rack;
  const rack =
    rackText === undefined
      ? undefined
      : readRack(variant, rackText, fields.rack === undefined ? 'board' : 'rack');
  return { board, rack, lowercase, notes, lexicon: cgp.lexicon };
}

function cgpNote(field: string, given: string | undefined): string {
  return given === undefined
    ? `The ${field} was taken from the CGP line.`
    : `The CGP line's ${field} was ignored, because ${field} is given.`;
}

export function readRack(variant: Variant, text: string, field: string): Tile[] {
  const rack = inField(field, () => parseRack(variant.alphabet, text));
  if (rack.length <= variant.rackSize) return rack;
  throw unprocessable(
    field,
    `the rack has ${counted(rack.length, 'tile')}; a rack holds at most ${variant.rackSize}`,
  );
}

/** Refuses tiles that one set cannot supply. `holders` says where they are. */
export function requireSupply(
  variant: Variant,
  tiles: readonly Tile[],
  field: string,
  holders: string,
): void {
  const excess = findExcess(variant, tiles).at(0);
  if (excess) throw unprocessable(field, `${holders} ${describeExcess(variant, excess)}`);
}

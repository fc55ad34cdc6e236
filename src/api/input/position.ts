import { parseBoard } from '../../notation/board';
import { splitCgpLine } from '../../notation/cgp';
import type { LowercaseMode } from '../../notation/letter';
import { parseMove } from '../../notation/move';
import { parseRack } from '../../notation/rack';
import type { Board } from '../../rules/board';
import { isPlay } from '../../rules/move';
import { describeExcess, findExcess } from '../../rules/supply';
import type { Tile } from '../../rules/tile';
import type { Variant } from '../../rules/variant';
import { counted } from '../../rules/wording';
import { impossible, inField } from '../problem';
import type { Services } from '../services';
import type { PositionFields } from '../types/moves';
import { requirePlacement } from './move';
import {
  findLexicon,
  readEquipment,
  withLexicon,
  type Equipment,
  type Table,
  type TableFields,
} from './table';

/** A board, and the rack of whoever is to move if it is known. */
export interface Layout {
  readonly board: Board;
  readonly rack?: readonly Tile[];
  readonly lowercase: LowercaseMode;
  /** The lexicon that a CGP line names. */
  readonly lexicon?: string;
}

export interface Position extends Layout {
  readonly table: Table;
}

export function readPosition(services: Services, fields: PositionFields & TableFields): Position {
  const equipment = readEquipment(services, fields);
  const { board, rack, lowercase, lexicon: named } = readLayout(equipment, fields);
  const fromBoard = fields.lexicon === undefined && named !== undefined;
  const lexicon = findLexicon(
    services,
    fields.lexicon ?? named ?? equipment.preset.lexicon,
    fromBoard ? 'board' : 'lexicon',
  );
  return { table: withLexicon(services, equipment, lexicon), board, rack, lowercase };
}

export function readLayout(
  { variant, notes }: Equipment,
  fields: PositionFields & TableFields,
): Layout {
  const lowercase = fields.lowercase ?? 'auto';
  const cgp = splitCgpLine(fields.board ?? '');
  let board = inField('board', () => parseBoard(variant, cgp.board, lowercase, notes));
  if (cgp.note) notes.push(cgp.note);
  if (cgp.rack !== undefined) notes.push(cgpNote('rack', fields.rack));
  if (cgp.lexicon !== undefined) notes.push(cgpNote('lexicon', fields.lexicon));

  fields.played?.forEach((text, index) => {
    const field = `played[${index}]`;
    const move = inField(field, () => parseMove(text, { board, lowercase, notes }));
    if (isPlay(move)) board = requirePlacement(board, move, field, notes).after;
  });

  const rackText = fields.rack ?? cgp.rack;
  const rack =
    rackText === undefined
      ? undefined
      : readRack(variant, rackText, fields.rack === undefined ? 'board' : 'rack');
  return { board, rack, lowercase, lexicon: cgp.lexicon };
}

function cgpNote(field: string, given: string | undefined): string {
  return given === undefined
    ? `The ${field} was taken from the CGP line.`
    : `The CGP line's ${field} was ignored, because ${field} is given.`;
}

export function readRack(variant: Variant, text: string, field: string): Tile[] {
  const rack = inField(field, () => parseRack(variant.alphabet, text));
  if (rack.length <= variant.rackSize) return rack;
  throw impossible(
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
  if (excess) throw impossible(field, `${holders} ${describeExcess(variant, excess)}`);
}

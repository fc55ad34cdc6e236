import type { Note } from '../../../rules/note';
import type { MoveContext } from '../../../notation/blanks';
import { parseBoard } from '../../../notation/board';
import { splitCgpLine, type CgpLine } from '../../../notation/cgp';
import { variantIdOf } from '../../../notation/peer-names';
import { parseMove } from '../../../notation/move';
import type { Board } from '../../../rules/board';
import { languagesClash } from '../../../rules/language';
import { isPlay, type SpelledPlay } from '../../../rules/move';
import { nameSquares } from '../../../rules/violation';
import { quoted } from '../../../rules/wording';
import { layWords } from '../../../rules/words-on-board';
import {
  findVariant,
  readGameConfig,
  withLexicon,
  type GameConfig,
  type RulingContext,
  type ConfigFields,
} from './context';
import { defaultVariantId } from './default-lexicon';
import { describeClash, headOfFamily, variantOfLexicon } from './lexicons';
import { cgpNote, withCgpSettings } from './cgp-settings';
import { requirePlacement, rulesBroken } from './score';
import type { PositionFields } from '../types/move';
import { badRequest, inField, unprocessable } from '../errors/problem';
import { readRack } from './racks';
import type { Services } from '../services';

/**
 * A board, the rack of the player to move if it is known, and what else is needed to read a move.
 */
export interface Position extends MoveContext {
  /** The other parts of `board`, such as racks and scores, if that field was a whole CGP line. */
  readonly cgp: CgpLine;
}

/**
 * What a position is read for.
 * - `score`: a play is only scored, so the rack may be used to tell which tiles are blanks.
 * - `lead`: a search takes the lead from a CGP line's scores.
 * - `game`: a game starts from all the racks and scores of a CGP line.
 */
export type PositionUse = 'score' | 'lead' | 'game';

/** Reads a position, together with the rules and the lexicon by which to judge it. */
export function readPositionInContext(
  services: Services,
  fields: PositionFields & ConfigFields,
  use?: PositionUse,
): { context: RulingContext; position: Position } {
  const { config, position } = readPosition(services, fields, use);
  return { context: withLexiconOfPosition(services, fields, config, position.cgp), position };
}

/**
 * Reads only a position's rules and lexicon, without the work of reading the board and the moves.
 */
export function readPositionContext(
  services: Services,
  fields: PositionFields & ConfigFields,
): RulingContext {
  const cgp = splitCgpLine(fields.board ?? '');
  return withLexiconOfPosition(services, fields, readConfig(services, fields, cgp).config, cgp);
}

function withLexiconOfPosition(
  services: Services,
  fields: ConfigFields,
  config: GameConfig,
  cgp: CgpLine,
): RulingContext {
  const field = fields.lexicon === undefined ? 'board' : 'lexicon';
  const named = fields.lexicon ?? readCgpLexicon(services, cgp, config.notes);
  const context = withLexicon(services, config, named, field);
  const { lexicon, variant } = context;
  // The request named only one of the lexicon and the variant, so the other may come from a CGP
  // line. The caller may then not have noticed that their languages differ.
  const isMixed = (fields.lexicon === undefined) !== (fields.variant === undefined);
  if (isMixed && lexicon && languagesClash(lexicon.metadata, variant))
    throw unprocessable(field, describeClash(lexicon, variant), 'language-mismatch');
  return context;
}

function readCgpLexicon(
  services: Services,
  { lexicon: name }: CgpLine,
  notes: Note[],
): string | undefined {
  const head = name === undefined ? undefined : headOfFamily(services, name);
  if (name === undefined || !head) return name;
  notes.push({ code: 'cgp-lexicon-missing', name, used: head.id });
  return head.id;
}

/** In the result, `tiles` is the id of the variant that the CGP line names or implies, if any. */
function readConfig(
  services: Services,
  fields: ConfigFields,
  cgp: CgpLine,
): { config: GameConfig; tiles?: string } {
  const byName = cgp.lexicon && !variantOfLexicon(services, fields.lexicon);
  const named =
    cgp.names && fields.variant === undefined
      ? inField('board', () => variantIdOf(cgp.names ?? {}))
      : undefined;
  const tiles = named ?? (byName ? defaultVariantId(services, cgp.lexicon) : undefined);
  const chosen = readGameConfig(
    services,
    tiles !== undefined && fields.variant === undefined
      ? { ...fields, variant: findVariant(services, tiles, 'board').id }
      : fields,
  );
  return { config: withCgpSettings(chosen, cgp, fields), tiles };
}

export function readPosition(
  services: Services,
  fields: PositionFields & ConfigFields,
  use?: PositionUse,
): { config: GameConfig; position: Position } {
  const cgp = splitCgpLine(fields.board ?? '');
  const { config, tiles } = readConfig(services, fields, cgp);
  const { variant, notes } = config;
  const { bingoBonus } = config.settings;
  const lowercase = fields.lowercase ?? 'auto';
  let board = inField('board', () => parseBoard(variant, cgp.board, lowercase, notes));
  notes.push(...noteIgnored(cgp, use));
  for (const field of ['rack', 'lexicon'] as const)
    if (cgp[field] !== undefined) notes.push(cgpNote(field, fields[field]));
  const isNoted =
    fields.variant === undefined
      ? tiles !== undefined && tiles !== defaultVariantId(services, undefined)
      : (cgp.names?.tiles ?? cgp.names?.board) !== undefined;
  if (isNoted) notes.push(cgpNote('variant', fields.variant));

  if (fields.onBoard) board = addWords(fields.onBoard, { board, lowercase, bingoBonus, notes });
  fields.played?.forEach((text, index) => {
    services.checkpoint();
    const field = `played[${index}]`;
    const move = inField(field, () => parseMove(text, { board, lowercase, bingoBonus, notes }));
    if (isPlay(move))
      board = requirePlacement(config, board, move, field)?.placement.after ?? board;
  });

  const rackText = fields.rack ?? cgp.rack;
  const rack =
    rackText === undefined
      ? undefined
      : readRack(config, rackText, fields.rack === undefined ? 'board' : 'rack');
  return {
    config,
    position: { board, rack, lowercase, bingoBonus, notes, cgp, isScored: use === 'score' },
  };
}

function noteIgnored({ racks = [], scores, others = [] }: CgpLine, use?: PositionUse): Note[] {
  const parts = [
    ...(use !== 'game' && racks.slice(1).some(Boolean) ? ['the other racks'] : []),
    ...(use !== 'game' && use !== 'lead' && scores ? ['the scores'] : []),
    ...others,
  ];
  return parts.length === 0 ? [] : [{ code: 'cgp-ignored', parts }];
}

function addWords(texts: readonly string[], context: MoveContext): Board {
  const words = texts.map((text, index): SpelledPlay => {
    const field = `onBoard[${index}]`;
    const move = inField(field, () => parseMove(text, context));
    if (move.kind === 'spelled') return move;
    throw badRequest(field, `${quoted(text)} is not a word on the board, such as 3C HELLO`);
  });
  const laid = layWords(context.board, words);
  if ('violations' in laid)
    throw rulesBroken('illegal-placement', `onBoard[${laid.index}]`, laid.violations);
  if (laid.disputed.length > 0)
    context.notes.push({ code: 'blank-kept', squares: nameSquares(laid.disputed) });
  return laid.board;
}

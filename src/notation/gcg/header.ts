import { z } from 'zod';
import { PRESETS } from '../../rules/settings';
import { quoted } from '../../rules/wording';
import { settingsSchema } from '../game-envelope';
import { PLAYER_PRAGMA } from './players';
import type { BadLine, Pragma } from './scan';
import { OWN_PREFIX } from './write';

/** What a record's `#` lines say about how the game was played. */
export interface GcgHeader {
  lexicon?: string;
  variant?: string;
  rules?: string;
  houseRules?: Partial<z.infer<typeof settingsSchema>>;
  board?: string;
  scores?: number[];
  readonly notes: string[];
  readonly bad: BadLine[];
}

/** They have no bearing on an audit. The encoding is found from the bytes, since this line can be wrong. */
const IGNORED_PRAGMAS = /^(?:character-encoding|title|id|style|incomplete|rack[1-4])$/;

/** What Macondo and Woogles call the boards and tile sets that are built in here. */
const KNOWN_VARIANTS = new Map([
  ['english', 'classic'],
  ['crosswordgame', 'classic'],
  ['english_super', 'super'],
  ['supercrosswordgame', 'super'],
  ['classic', 'classic'],
  ['classic_super', 'super'],
]);

const houseRulesSchema = settingsSchema.partial();
/** Room for 200 of the longest house words. */
const MAX_OWN_LENGTH = 30_000;

export function readHeader(pragmas: readonly Pragma[], playerCount: number): GcgHeader {
  const header: GcgHeader = { notes: [], bad: [] };
  const seen = new Set<string>();
  for (const { line, name, value } of pragmas) {
    const known = KNOWN_VARIANTS.get(value.toLowerCase());
    let fault: string | undefined;
    if (PLAYER_PRAGMA.test(name)) {
      if (value === '' || seen.has(name))
        fault = `A record has one #${name} line, with a nickname and a name.`;
    } else if (name.startsWith(OWN_PREFIX)) {
      fault = readOwnPragma(header, name.slice(OWN_PREFIX.length), value, playerCount);
    } else if (name === 'lexicon') {
      header.lexicon = value || undefined;
    } else if (
      name === 'tile-distribution' ||
      (known && (name === 'board-layout' || name === 'game-type'))
    ) {
      if (known !== 'classic') header.variant = known ?? value.toLowerCase();
    } else if (!IGNORED_PRAGMAS.test(name)) {
      header.notes.push(
        `Line ${line}, ${quoted(`#${name} ${value}`.trim())}, was not understood, and was not applied.`,
      );
    }
    if (fault) header.bad.push({ line, message: fault });
    seen.add(name);
  }
  return header;
}

/** Returns what is wrong with the line, if anything. */
function readOwnPragma(
  header: GcgHeader,
  name: string,
  value: string,
  playerCount: number,
): string | undefined {
  if (value.length > MAX_OWN_LENGTH) return `It has over ${MAX_OWN_LENGTH} characters.`;
  if (name === 'variant' || name === 'board') {
    header[name] = value;
  } else if (name === 'rules') {
    if (!PRESETS.some(({ id }) => id === value)) return `${quoted(value)} is not a preset.`;
    header.rules = value;
  } else if (name === 'house-rules') {
    header.houseRules = readHouseRules(value);
    if (!header.houseRules) return 'It does not hold house rules as a JSON object.';
  } else if (name === 'scores') {
    const scores = value.split(/\s+/);
    if (scores.length !== playerCount || !scores.every((score) => /^-?\d{1,7}$/.test(score)))
      return 'It needs one score for each player.';
    header.scores = scores.map(Number);
  } else if (name === 'resigned') {
    header.notes.push(`${quoted(value)} resigned, so racks were not counted.`);
  } else if (name !== 'format' || value !== '1') {
    return `${quoted(`#${OWN_PREFIX}${name} ${value}`)} is not known to this release.`;
  }
  return undefined;
}

function readHouseRules(json: string): GcgHeader['houseRules'] {
  try {
    return houseRulesSchema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

// Converts a query string or a form to the equivalent JSON object. Values stay strings until the
// validator converts them.
import { parse, type IParseOptions } from 'qs';
import { parseJson } from '../../notation/json';
import { quoted } from '../../rules/wording';
import { FORM_RULES, type FormRule } from '../shared/readers/form-rules';
import { badRequest, inField, ProblemError } from '../shared/errors/problem';
import type { Shape } from './route-shapes';
import {
  FORMAT,
  HOUSE_RULES,
  isJsonObject,
  refuseFields,
  unknownField,
  type JsonObject,
} from './validate';

/** This allows the longest list, sent as 10,000 repeated fields, along with the other fields. */
const MAX_PAIRS = 11_000;
/** The most distinct field names in a form, which is several times more than any route has. */
const MAX_NAMES = 200;

/**
 * The accepted shapes of a field's name: `move`, `words[]`, `players[0][name]` and
 * `players[0].name`. Other names are refused, because qs would silently drop or reshape them.
 */
const FIELD_NAME = /^[a-z]\w*(?:\[\d\](?:\[[a-z]\w*\]|\.[a-z]\w*))?(?:\[\])?$/i;

const QS_OPTIONS: IParseOptions = {
  allowDots: true,
  allowSparse: true,
  plainObjects: true,
  // With this option, a bare `?common` gives null, and `?common=` gives an empty string.
  strictNullHandling: true,
  arrayLimit: MAX_PAIRS,
  parameterLimit: MAX_PAIRS,
  throwOnLimitExceeded: true,
};

export function parseForm(text: string, shape: Shape): JsonObject {
  const json: JsonObject = {};
  if (text === '') return json;
  const house: JsonObject = {};
  for (const [name, given] of Object.entries(splitForm(text, shape))) {
    const values: unknown[] = Array.isArray(given) ? Array.from(given) : [given];
    const field = shape.fields.get(name);
    const houseField = shape.fields.get(HOUSE_RULES)?.fields.get(name);
    if (field) json[name] = toValue(name, values, field);
    else if (houseField) house[name] = toValue(name, values, houseField);
    else json[name] = name === FORMAT ? only(name, values) : given;
  }
  if (Object.keys(house).length > 0) json[HOUSE_RULES] = house;
  return json;
}

function splitForm(text: string, shape: Shape): JsonObject {
  const names = new Set<string>();
  let name = '';
  const decoder: IParseOptions['decoder'] = (part, _default, _charset, kind) => {
    const decoded = percentDecode(part, kind === 'key' ? part : name);
    if (kind === 'key') name = decoded;
    // An empty name with no value is a stray &.
    if (kind === 'key' && name === '') return decoded;
    if (!FIELD_NAME.test(name)) throw refuseFields([unknownField(shape, name)]);
    if (names.add(name).size > MAX_NAMES) throw refuseFields([unknownField(shape, name)]);
    // Strip `[]`, or qs would collect `words[]` separately from `words` and change the items'
    // order.
    return kind === 'key' ? decoded.replace(/\[\]$/, '') : decoded;
  };
  try {
    return parse(text, { ...QS_OPTIONS, decoder });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const detail = `A form has at most ${MAX_PAIRS} fields, and a list at most 10000 items.`;
    throw new ProblemError(400, 'invalid-request', detail);
  }
}

/** Unlike qs's own decoder, this function refuses bad percent-encoding rather than guess. */
function percentDecode(text: string, field: string): string {
  try {
    return decodeURIComponent(text.replaceAll('+', ' '));
  } catch {
    const detail = `${quoted(text)} is not percent-encoded UTF-8; write a percent sign as %25`;
    throw badRequest(field, detail);
  }
}

function only(name: string, values: readonly unknown[]): unknown {
  if (values.length > 1) throw badRequest(name, `it is given ${values.length} times; give it once`);
  return values[0];
}

function toValue(name: string, given: unknown[], { type, items }: Shape): unknown {
  if (type === 'any') return given;
  // A flag with no value, such as `?common`, is true. A browser sends a form's unfilled boxes as
  // empty strings, so an empty value counts as left out.
  const rule = FORM_RULES.get(name) ?? {};
  const bare = type === 'boolean' || rule.mayBeFlag ? 'true' : '';
  const values = given.map((value) => (value === null ? bare : withoutEmptyParts(value)));
  if (values.length === 1 && values[0] === '') return undefined;
  if (rule.refusal) throw badRequest(name, rule.refusal);
  if (type === 'object') return only(name, values) === 'true' ? {} : fromJson(name, values[0], '');
  if (items?.type === 'object')
    return values.flatMap((value) =>
      fromJson(name, value, `, or its parts as ${name}[0][name]=Ann`),
    );
  if (items) return toList(values, rule);
  if (rule.mayBeRows && values.length > 2) return values;
  return only(name, values);
}

/**
 * Drops the empty parts of an object that was sent as fields such as `players[0][name]`. An empty
 * rack is kept, because it means that the player has no tiles.
 */
function withoutEmptyParts(value: unknown): unknown {
  if (!isJsonObject(value)) return value;
  const parts = Object.entries(value).map(([name, part]) => [name, part ?? '']);
  return Object.fromEntries(parts.filter(([name, part]) => part !== '' || name === 'rack'));
}

function toList(values: readonly unknown[], { check, keepsEmptyItems }: FormRule): unknown[] {
  const items = values.flatMap((value) =>
    typeof value === 'string' ? value.split(/,|\r?\n/) : value,
  );
  for (const value of values) if (typeof value === 'string') check?.(value);
  return keepsEmptyItems ? items : items.filter((item) => typeof item !== 'string' || item.trim());
}

function fromJson(name: string, value: unknown, otherForm: string): unknown {
  if (typeof value !== 'string') return value;
  if (/^\s*(?:[[{]|null\s*$)/.test(value)) return inField(name, () => parseJson(value));
  throw badRequest(name, `in a query or a form, give it as JSON${otherForm}`);
}

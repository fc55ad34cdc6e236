// Checks a request against tsoa's models. tsoa's own validator is quadratic in the number
// of errors, and its messages do not say what is accepted.
import { closest, distance } from 'fastest-levenshtein';
import { counted, listed, quoted } from '../../rules/wording';
import {
  fieldProblem,
  MAX_ERRORS,
  MAX_FIELD_LENGTH,
  type ProblemError,
} from '../shared/errors/problem';
import { OTHER_SPELLINGS, readBoolean } from '../shared/readers/other-spellings';
import type { FieldError } from '../shared/types/common';
import type { Shape } from './route-shapes';

export type JsonObject = Record<string, unknown>;

export const isJsonObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Every route takes this field, which chooses the form of the answer. */
export const FORMAT = 'format';
export const HOUSE_RULES = 'houseRules';

interface FieldFault extends FieldError {
  readonly isUnknown?: boolean;
}

/** What is wrong with a value. */
class Fault {
  constructor(readonly detail: string) {}
}

/** The limit for any string whose model sets none, such as a word, a name or a move. */
const MAX_TEXT_LENGTH = 1000;
const WHOLE_NUMBER = /^[-+]?\d+$/;

/**
 * Converts the fields to the types that the controller declares, or throws a 400 that names each
 * fault.
 */
export function validate(shape: Shape, fields: JsonObject): JsonObject {
  const errors: FieldFault[] = [];
  const clean = readObject(shape, fields, '', errors);
  if (errors.length > 0) throw refuseFields(errors);
  return clean;
}

/** Like `validate`, for a single value such as a path parameter. */
export function validateValue(shape: Shape, value: unknown, name: string): unknown {
  const errors: FieldFault[] = [];
  const clean = read(shape, value, name, errors);
  if (errors.length > 0) throw refuseFields(errors);
  return clean;
}

export function refuseFields(errors: FieldFault[]): ProblemError {
  const problem = fieldProblem(400, 'invalid-request', errors);
  problem.extras.hasUnknownField = errors.some(({ isUnknown }) => isUnknown);
  return problem;
}

function describe(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  if (Array.isArray(value)) return 'a list';
  return isJsonObject(value) ? 'an object' : String(value);
}

const mustBe = (expected: string, value: unknown): Fault =>
  new Fault(`it must be ${expected}, not ${describe(value)}`);

function expectation({ type, choices, minimum, maximum, fields }: Shape): string {
  if (choices) return listed(choices, 'or');
  if (type === 'object') return `an object with ${listed([...fields.keys()])}`;
  if (type === 'array') return 'a list';
  if (type === 'boolean') return 'true or false';
  if (type === 'string') return 'text';
  return maximum === undefined
    ? 'a whole number'
    : `a whole number from ${minimum ?? 0} to ${maximum}`;
}

function readObject(
  shape: Shape,
  given: JsonObject,
  path: string,
  errors: FieldFault[],
): JsonObject {
  const clean: JsonObject = {};
  const prefix = path === '' ? '' : `${path}.`;
  for (const name in given) {
    if (errors.length >= MAX_ERRORS) return clean;
    const field = shape.fields.get(name);
    const value = given[name];
    if (!field) {
      if (prefix + name !== FORMAT)
        errors.push({ ...unknownField(shape, name, path), field: prefix + name });
    } else if (value !== undefined && value !== null) {
      // Generated clients send null for what was left out.
      clean[name] = read(field, OTHER_SPELLINGS.get(name)?.(value) ?? value, prefix + name, errors);
    }
  }
  for (const name of shape.required) {
    const field = shape.fields.get(name);
    if (field && !(name in clean))
      errors.push({ field: prefix + name, detail: `it is required, as ${expectation(field)}` });
  }
  return clean;
}

export function unknownField({ fields }: Shape, given: string, path = ''): FieldFault {
  const name = given.slice(0, MAX_FIELD_LENGTH);
  if (fields.get(HOUSE_RULES)?.fields.has(name))
    return { field: given, detail: 'in a JSON body, it goes inside houseRules' };
  const known = [...fields.keys(), ...(path === '' ? [FORMAT] : [])];
  const nearest = closest(name, known);
  const hint =
    distance(name.toLowerCase(), nearest.toLowerCase()) <= 2 ? ` (did you mean ${nearest}?)` : '';
  const detail = `there is no such field${hint}; the fields are ${listed(known)}`;
  return { field: given, detail, isUnknown: true };
}

function read(shape: Shape, value: unknown, path: string, errors: FieldFault[]): unknown {
  const result = readValue(shape, value, path, errors);
  if (result instanceof Fault) errors.push({ field: path, detail: result.detail });
  return result;
}

function readValue(shape: Shape, value: unknown, path: string, errors: FieldFault[]): unknown {
  if (shape.type === 'any') return value;
  if (shape.type === 'object' && isJsonObject(value)) return readObject(shape, value, path, errors);
  if (shape.type === 'array' && Array.isArray(value)) return readList(shape, value, path, errors);
  return readScalar(shape, value) ?? mustBe(expectation(shape), value);
}

function readList(
  shape: Shape,
  list: readonly unknown[],
  path: string,
  errors: FieldFault[],
): unknown {
  const { items, minItems = 0, maxItems = Infinity } = shape;
  const has = `it has ${counted(list.length, 'item')}`;
  if (list.length > maxItems) return new Fault(`${has}; at most ${maxItems} are accepted`);
  if (list.length < minItems) return new Fault(`${has}; give at least ${minItems}`);
  const isShortText = (item: unknown): boolean =>
    typeof item === 'string' && item.length <= MAX_TEXT_LENGTH;
  if (!items || (items.type === 'string' && !items.choices && list.every(isShortText))) return list;
  const clean: unknown[] = [];
  for (let index = 0; index < list.length && errors.length < MAX_ERRORS; index++) {
    clean.push(read(items, list[index], `${path}[${index}]`, errors));
  }
  return clean;
}

function readScalar(shape: Shape, value: unknown): string | number | boolean | Fault | undefined {
  if (shape.type === 'string')
    return typeof value === 'string' ? readText(shape, value) : undefined;
  if (shape.type === 'boolean') {
    if (typeof value === 'string') return readBoolean(value);
    return typeof value === 'boolean' ? value : undefined;
  }
  if (shape.type !== 'integer') return undefined;
  const number =
    typeof value === 'string' && WHOLE_NUMBER.test(value.trim()) ? Number(value) : value;
  if (typeof number !== 'number' || !Number.isSafeInteger(number)) return undefined;
  return number < (shape.minimum ?? -Infinity) || number > (shape.maximum ?? Infinity)
    ? undefined
    : number;
}

function readText(
  { choices, maxLength = MAX_TEXT_LENGTH }: Shape,
  text: string,
): string | Fault | undefined {
  if (choices) return choices.find((choice) => choice.toLowerCase() === text.trim().toLowerCase());
  if (text.length <= maxLength) return text;
  return new Fault(`it has ${text.length} characters; at most ${maxLength} are accepted`);
}

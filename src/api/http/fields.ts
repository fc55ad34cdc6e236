import { unreadable } from '../problem';
import { isJsonObject, type JsonObject } from './body';
import type { Form } from './form';
import type { Shape } from './operation';

const HOUSE_RULES = 'houseRules';

/** An empty rack is a rack; in any other list, an empty item is a stray comma. */
const KEEPS_EMPTY_ITEMS = 'racks';

/** A form's way to write a list of objects: `players[0][name]` or `players[0].name`. */
const ITEM_FIELD = /^(\w+)\[(\d)\](?:\[(\w+)\]|\.(\w+))$/;

/** Defines an own property, which plain assignment would not do for `__proto__`. */
function define(target: JsonObject, name: string, value: unknown): void {
  if (name === '__proto__') Object.defineProperty(target, name, { value, enumerable: true });
  else target[name] = value;
}

/** A query or a form as the JSON that says the same. Values stay text until the guard reads them. */
export function formToJson(form: Form, shape: Shape): JsonObject {
  const json: JsonObject = {};
  const houseShape = shape.fields.get(HOUSE_RULES);
  const house: JsonObject = {};
  for (const [name, values] of form) {
    const field = shape.fields.get(name);
    const houseField = houseShape?.fields.get(name);
    if (field && field.type !== 'object' && field.items?.type !== 'object')
      json[name] = toValue(name, values, field);
    else if (name === 'tiles' && field)
      throw unreadable(name, 'a query or a form cannot give it; use move, or send JSON');
    else if (name === HOUSE_RULES)
      throw unreadable(name, 'in a query or a form, house rules are flat, such as challenge=free');
    else if (field) json[name] = toObjects(name, values, field);
    else if (houseField) house[name] = toValue(name, values, houseField);
    else if (!setItemField(json, shape, name, values)) define(json, name, values[0]);
  }
  if (Object.keys(house).length > 0) json[HOUSE_RULES] = house;
  return json;
}

function only(name: string, values: readonly string[]): string {
  if (values.length > 1) throw unreadable(name, `it is given ${values.length} times; give it once`);
  return values[0];
}

function toValue(name: string, values: readonly string[], { type }: Shape): unknown {
  if (type === 'array') {
    const items = values.flatMap((value) => value.split(/,|\r?\n/));
    if (name !== KEEPS_EMPTY_ITEMS) return items.filter((item) => item.trim() !== '');
    return values.length === 1 && values[0] === '' ? undefined : items;
  }
  if (name === 'board' && values.length > 2) return values;
  const value = only(name, values);
  // `?count` switches a flag on, and a form sends its unfilled boxes empty.
  if (value === '') return type === 'boolean' ? true : undefined;
  return value;
}

function toObjects(name: string, values: readonly string[], { type }: Shape): unknown {
  if (type === 'object' && only(name, values) === 'true') return {};
  try {
    const parsed = values.map((value): unknown => JSON.parse(value));
    return type === 'array' ? parsed.flat() : parsed[0];
  } catch {
    const example = type === 'array' ? `, or its parts as ${name}[0][name]=Ann` : '';
    throw unreadable(name, `in a query or a form, give it as JSON${example}`);
  }
}

function setItemField(
  json: JsonObject,
  shape: Shape,
  name: string,
  values: readonly string[],
): boolean {
  const match: readonly (string | undefined)[] | null = ITEM_FIELD.exec(name);
  if (!match) return false;
  const [, list = '', index, bracketed, dotted = ''] = match;
  if (list === 'tiles' || shape.fields.get(list)?.items?.type !== 'object') return false;
  const items = (json[list] ??= []) as unknown[];
  const item = (items[Number(index)] ??= {});
  if (!isJsonObject(item)) return false;
  define(item, bracketed ?? dotted, only(name, values));
  return true;
}

/** Adds a POST's query to its body. A field may be in only one of them. */
export function mergeFields(body: JsonObject, query: JsonObject): JsonObject {
  for (const [name, value] of Object.entries(query)) {
    const inBody = Object.hasOwn(body, name) ? body[name] : undefined;
    if (value === undefined) continue;
    if (inBody === undefined || inBody === null) define(body, name, value);
    else if (name === HOUSE_RULES && isJsonObject(inBody) && isJsonObject(value))
      mergeFields(inBody, value);
    else throw unreadable(name, 'it is given in both the query and the body; give it once');
  }
  return body;
}

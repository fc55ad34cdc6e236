// Finds what would break a client that was written against an earlier document.
// It covers the few forms of schema that the document uses; api-smart-diff, as tried, let a changed type pass.
import {
  listOperations,
  schemaName,
  type ApiDocument,
  type Content,
  type OperationObject,
  type ResponseObject,
  type Schema,
} from '../../src/tools/document';

/** A request may only come to accept more, and an answer only to promise more. */
type Side = 'request' | 'answer';

/** Fields whose descriptions list the values that a program may test for. */
const CODE_FIELDS = /\.(?:code|reason|type|kind|status|ending|rule)$/;

const codesIn = ({ description = '' }: Schema): string[] =>
  [...description.matchAll(/`([a-z-]+)`/g)].map(([, code]) => code);
const missingFrom = (all: readonly string[] = [], kept: readonly string[] = []): string[] =>
  all.filter((item) => !kept.includes(item));

export function findBreaks(released: ApiDocument, current: ApiDocument): string[] {
  const breaks = new Set<string>();

  function compareSchemas(where: string, side: Side, old: Schema, now: Schema | undefined): void {
    const report = (what: string): void => void breaks.add(`${where}: ${what}`);
    if (!now) return report('is gone');
    // Generated clients name their types after schemas.
    if (old.$ref !== now.$ref || old.type !== now.type) return report('has another type');
    if (old.$ref) {
      const name = schemaName(old);
      return compareSchemas(
        name,
        side,
        released.components.schemas[name],
        current.components.schemas[name],
      );
    }
    if (side === 'request') {
      for (const name of missingFrom(now.required, old.required)) report(`now requires ${name}`);
      if (now.enum && (!old.enum || missingFrom(old.enum, now.enum).length > 0))
        report('accepts fewer choices');
      if (
        (['maximum', 'maxItems', 'maxLength'] as const).some(
          (limit) => (now[limit] ?? Infinity) < (old[limit] ?? Infinity),
        )
      )
        report('has a lower limit');
      if (
        (['minimum', 'minItems'] as const).some(
          (limit) => (now[limit] ?? -Infinity) > (old[limit] ?? -Infinity),
        )
      )
        report('has a higher minimum');
    } else {
      for (const name of missingFrom(old.required, now.required))
        report(`no longer promises ${name}`);
      if (CODE_FIELDS.test(where))
        for (const code of missingFrom(codesIn(old), codesIn(now)))
          report(`has lost the code ${code}`);
    }
    if (old.items) compareSchemas(`${where}[]`, side, old.items, now.items);
    for (const [name, part] of Object.entries(old.properties ?? {}))
      compareSchemas(`${where}.${name}`, side, part, now.properties?.[name]);
  }

  function compareContent(
    where: string,
    side: Side,
    old: Content = {},
    now: Partial<Content> = {},
  ): void {
    for (const [type, { schema }] of Object.entries(old))
      compareSchemas(`${where} as ${type}`, side, schema, now[type]?.schema);
  }

  for (const { method, path, operation: old } of listOperations(released)) {
    const where = `${method.toUpperCase()} ${path}`;
    const now = path in current.paths ? current.paths[path][method] : undefined;
    if (now?.operationId !== old.operationId) {
      breaks.add(`${where}: is gone, or is no longer called ${old.operationId}`);
      continue;
    }
    compareSchemas(`${where} parameters`, 'request', parametersOf(old), parametersOf(now));
    if (now.requestBody?.required && !old.requestBody?.required)
      breaks.add(`${where}: now requires a body`);
    compareContent(`${where} body`, 'request', old.requestBody?.content, now.requestBody?.content);
    for (const [status, response] of Object.entries(old.responses)) {
      compareContent(
        `${where} ${status}`,
        'answer',
        contentOf(released, response),
        contentOf(current, now.responses[status]),
      );
    }
  }
  return [...breaks];
}

function parametersOf({ parameters }: OperationObject): Schema {
  return {
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
  };
}

function contentOf(
  { components }: ApiDocument,
  response: ResponseObject | undefined,
): Content | undefined {
  return (response?.$ref ? components.responses?.[schemaName(response)] : response)?.content;
}

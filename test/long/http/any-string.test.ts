import fc from 'fast-check';
import { listOperations, schemaName } from '../../../src/tools/document';
import { useApi } from '../../support/api';
import { document } from '../../support/contract';
import { boardWithRows, SEED } from '../../support/fixtures';

const api = useApi();

// Noise alone seldom gets past a parser's first line, so most strings are made of notation.
const PIECES = [
  ...'8H1AQqiz?*_.-()[]/|, \n\t%\0ß\ud800',
  '8H ',
  'H8 ',
  '15/',
  'CAT',
  'pass',
  '__proto__',
  'constructor',
  '99',
  '>a: ',
  '#',
];
const strings = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }).map((pieces) => pieces.join('')),
  fc.array(fc.constantFrom(...PIECES), { maxLength: 4 }).map((pieces) => `8H ${pieces.join('')}`),
  fc
    .array(fc.constantFrom(...PIECES), { maxLength: 4 })
    .map((pieces) => boardWithRows({ 8: `7${pieces.join('')}5` })),
);

/** The path to every value that a schema allows. */
function leaves(schema) {
  if (schema.$ref) return leaves(document.components.schemas[schemaName(schema)]);
  if (schema.items) return [[], ...leaves(schema.items).map((path) => [0, ...path])];
  const parts = Object.entries(schema.properties ?? {});
  return [[], ...parts.flatMap(([name, part]) => leaves(part).map((path) => [name, ...path]))];
}

function withValue(target, [key, ...rest], value) {
  if (key === undefined) return value;
  const copy = key === 0 ? [...(target ?? [])] : { ...target };
  copy[key] = withValue(copy[key], rest, value);
  return copy;
}

const withFields = listOperations(document).filter(
  ({ operation }) => operation.requestBody || operation.parameters.length > 1,
);

test.each(withFields)(
  'no string in any field of $method $path gives a 500',
  async ({ path, method, operation }) => {
    const body = Object.values(operation.requestBody?.content ?? {})[0];
    const example =
      body?.example ??
      Object.fromEntries(
        operation.parameters.flatMap(({ name, example }) =>
          example === undefined ? [] : [[name, example]],
        ),
      );
    const fields = body ? leaves(body.schema) : operation.parameters.map(({ name }) => [name]);
    for (const [index, field] of fields.entries()) {
      const property = fc.asyncProperty(strings, fc.boolean(), async (text, asText) => {
        const request = withValue(example, field, text);
        const headers = asText ? { Accept: 'text/plain' } : {};
        const { word, ...query } = request;
        const response = body
          ? await api.send(method, path, request, headers)
          : await api.get(
              path.replace('{word}', encodeURIComponent(`a${word}`.toWellFormed())),
              query,
              headers,
            );
        expect(response.status).toBeLessThan(500);
      });
      await fc.assert(property, { seed: SEED + index, numRuns: 12 });
    }
  },
);

import { GAMES } from '../../src/api/games/examples';
import { listOperations } from '../../src/tools/document';
import { useApi } from '../support/api';
import { document } from '../support/contract';

const api = useApi();
const operations = listOperations(document);

test('the service serves the committed document', async () => {
  expect(await api.read('/openapi.json')).toEqual(document);
});

test.each(operations)(
  '$method $path is described, and its example works',
  async ({ path, method, operation }) => {
    expect(operation.operationId).toMatch(/^[a-z]+([A-Z][a-z]+)+$/);
    expect(operation.description.length).toBeGreaterThan(20);
    expect(operation.parameters.filter(({ description }) => !description)).toEqual([]);

    const given = operation.parameters.filter(({ example }) => example !== undefined);
    const query = new URLSearchParams(
      given
        .filter((parameter) => parameter.in === 'query')
        .map(({ name, example }) => [name, example]),
    );
    const url = `${path.replace('{word}', given[0]?.example)}?${query}`;
    const response = await api.send(
      method,
      url,
      Object.values(operation.requestBody?.content ?? {})[0]?.example,
    );
    expect(response.status).toBe(200);
    expect(operation.responses[200].content[response.type].example).toBeDefined();
  },
);

test('its example games are fixed strings, so that it is the same whatever zlib Node has', () => {
  expect(new Set(JSON.stringify(document).match(/tj\d\.[\w-]+/g))).toEqual(
    new Set(Object.values(GAMES)),
  );
});

test('it makes good clients: no unions, no fractions but equities, chances and frequencies, and answers that can grow', () => {
  expect(JSON.stringify(document)).not.toMatch(/"(oneOf|anyOf|allOf)"/);
  const fractions = JSON.stringify(document).match(/"\w+":\{[^{}]*"type":"number"[^{}]*\}/g);
  for (const fraction of fractions)
    expect(fraction).toMatch(/^"(equity|frequency|lost|win)".*"format":"double"/);
  const { schemas } = document.components;
  const namedIn = (value) =>
    [...JSON.stringify(value).matchAll(/schemas\/(\w+)/g)].map((match) => match[1]);
  const answers = new Set([
    'Problem',
    ...namedIn(operations.map(({ operation }) => operation.responses)),
  ]);
  for (const name of answers) {
    namedIn(schemas[name]).forEach((part) => answers.add(part));
    expect(JSON.stringify(schemas[name])).not.toMatch(/"enum"|"additionalProperties":false/);
  }
  expect(answers).toContain('TileScore');
});

test('Swagger UI is served with a policy that lets it work over plain HTTP', async () => {
  expect((await api.get('/docs')).headers.location).toBe('/docs/');
  const page = await api.get('/docs/');
  expect(page.text).toContain('swagger-ui-bundle.js');
  expect(page.headers['content-security-policy']).not.toContain('upgrade-insecure-requests');
  expect((await api.get('/docs/swagger-ui-init.js')).text).toContain('openapi.json');
});

import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import { inPackage } from '../../src/paths';
import { useApi } from '../support/api';
import { document } from '../support/contract';
import { addKey } from '../support/keys';
import { useScratch } from '../support/scratch';

const scratch = useScratch();
let key, sdk, client;
// With a key, the calls also show that the client finds the document's security scheme.
const api = useApi({}, async (dataDir) => (key = await addKey(dataDir, 'generated')));

const operations = Object.values(document.paths).flatMap((methods) => Object.values(methods));

beforeAll(async () => {
  const output = path.join(scratch(), 'client');
  // The generator is an ES module, which Jest cannot load.
  await promisify(execFile)(inPackage('node_modules', '.bin', 'openapi-ts'), [
    ...['--input', inPackage('openapi', 'openapi.json')],
    ...['--output', output, '--no-log-file'],
  ]);
  sdk = jest.requireActual(path.join(output, 'sdk.gen.ts'));
  ({ client } = jest.requireActual(path.join(output, 'client.gen.ts')));
  client.setConfig({ baseUrl: api.url(), auth: key });
});

/** The options of a call that sends each example that the document gives for the operation. */
function examplesOf({ parameters = [], requestBody }) {
  const placed = (place) =>
    Object.fromEntries(
      parameters
        .filter((one) => one.in === place && one.example !== undefined)
        .map(({ name, example }) => [name, example]),
    );
  const [content] = Object.values(requestBody?.content ?? {});
  return { path: placed('path'), query: placed('query'), body: content?.example };
}

test('the client has a function for each operation, and no other', () => {
  expect(operations).not.toHaveLength(0);
  expect(Object.keys(sdk).sort()).toEqual(operations.map(({ operationId }) => operationId).sort());
});

// The cases come from the document, so no operation can be left out.
test.each(operations)('$operationId succeeds with its examples', async (operation) => {
  const { data, error, response } = await sdk[operation.operationId](examplesOf(operation));
  expect(error).toBeUndefined();
  expect(response.status).toBe(200);
  const [mediaType] = response.headers.get('content-type').split(';');
  expect(Object.keys(operation.responses[200].content)).toContain(mediaType);
  expect(data).toBeTruthy();
});

test.each(['reviewGame', 'auditGame'])('%s is sent a GCG record as text', async (name) => {
  const { body } = examplesOf(operations.find(({ operationId }) => operationId === name));
  expect(body).toMatch(/^#player1 /);
  let sent;
  const { data } = await sdk[name]({
    body,
    throwOnError: true,
    fetch: async (request) => {
      sent = { type: request.headers.get('content-type'), text: await request.clone().text() };
      return fetch(request);
    },
  });
  expect(sent).toEqual({ type: 'text/plain', text: body });
  expect(JSON.stringify(data)).toContain('Ann');
});

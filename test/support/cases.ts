import { createClient } from 'tilejudge/client';
import { BackgroundThread } from '../../dist/api/http/scheduler/background-thread';
import { codesOf } from './api';
import { steadyThreads } from './threads';

// These are the threads of the local client.
steadyThreads(BackgroundThread);

/** Sends one recorded request, and holds the answer to what was recorded with it. */
export async function expectCase(api, recorded) {
  const {
    method,
    path,
    body,
    headers,
    status,
    type,
    violations,
    mentions = [],
    lacks = [],
  } = recorded;
  const response = await api.send(method.toLowerCase(), path, body, headers);
  if (Object.keys(recorded.expect).length > 0) expect(response.body).toMatchObject(recorded.expect);
  expect(response.status).toBe(status);
  if (type) expect(response.type).toBe(type);
  if (violations) expect(codesOf(response.body)).toEqual(violations.toSorted());
  for (const text of mentions) expect(response.text).toContain(text);
  for (const text of lacks) expect(response.text).not.toContain(text);
}

/** Sends one request through the local client and through the HTTP one, and requires the same answer. */
export async function expectSameLocally(api, local, { method, path, body, headers }) {
  const [own, remote] = await Promise.all(
    [local, createClient(api.url())].map(async (client) => {
      const options = { body, headers, parseAs: 'text' };
      const { data, error, response } = await client.request(method, path, options);
      return { status: response.status, type: response.headers.get('content-type'), data, error };
    }),
  );
  expect(own).toEqual(remote);
}

import { mkdtempSync } from 'node:fs';
import { Agent } from 'node:http';
import { join } from 'node:path';
import { checkAgainstDocument } from './contract';
import { LONG_TIME_LIMITS } from './processes';
import { clock } from './threads';

const supertest = globalThis.requireOutside('supertest');

export const TEST_SETTINGS = { PORT: '0', TILEJUDGE_LOG_LEVEL: 'silent', ...LONG_TIME_LIMITS };

/**
 * Runs the built service on loopback for one test file. Every response is checked against the document.
 * A file that gives no argument may get a service that earlier files have used, and passes it on
 * unless the file has asked for `dataDir`.
 */
export function useApi(settings = {}, fillDataDir?) {
  const host = globalThis.serviceHost();
  let isShared = Object.keys(settings).length === 0 && !fillDataDir;
  const service = (isShared && host.idle.pop()) || {
    dataDir: mkdtempSync(join(host.folder, 'data-')),
  };
  beforeAll(async () => {
    await fillDataDir?.(service.dataDir);
    service.url ??= await host.ask('start', {
      ...TEST_SETTINGS,
      TILEJUDGE_DATA_DIR: service.dataDir,
      ...settings,
    });
  });
  afterAll(async () => {
    if (isShared) host.idle.push(service);
    else if (service.url) await host.ask('close', service.url);
  });
  return {
    ...useRequests(() => service.url),
    get dataDir() {
      isShared = false;
      return service.dataDir;
    },
  };
}

/**
 * Stops the clock of searches in this file or `describe` block, so that a proof or a count of rollouts
 * is finished on a machine of any speed. A request with `milliseconds` under 1,000 keeps its limit.
 */
export function useStoppedClock() {
  const stop = (isStopped) => {
    clock.isStopped = isStopped;
    return globalThis.serviceHost().ask('stopClock', isStopped);
  };
  beforeAll(() => stop(true));
  afterAll(() => stop(false));
}

/** Ways to call the service at the address that `origin` gives. */
export function useRequests(origin) {
  const agent = new Agent({ keepAlive: true });
  afterAll(() => agent.destroy());

  const send = async (method, url, body?, headers = {}) => {
    const response = await supertest(origin())[method](url).agent(agent).set(headers).send(body);
    checkAgainstDocument(method, url, response);
    return response;
  };
  const get = (path, query?, headers?) =>
    send('get', query ? `${path}?${new URLSearchParams(query)}` : path, undefined, headers);
  const post = (path, body?, headers?) => send('post', path, body, headers);
  const succeeded = (response) => {
    if (response.status !== 200)
      throw new Error(`Expected 200, got ${response.status}: ${response.text}`);
    return response;
  };
  return {
    send,
    get,
    post,
    url: origin,
    /** The body of a POST that must succeed. */
    ask: async (path, body) => succeeded(await post(path, body)).body,
    /** The body of a GET that must succeed. */
    read: async (path, query?) => succeeded(await get(path, query)).body,
    /** The lines of a POST's text form. */
    text: async (path, body) =>
      succeeded(await post(`${path}?format=text`, body))
        .text.trimEnd()
        .split('\n'),
  };
}

export function expectProblem(response, status, field, detail: string | RegExp = '', code?) {
  expect(response.body).toMatchObject({ status, ...(code && { code }) });
  expect(response.status).toBe(status);
  expect(response.body.errors[0].field).toBe(field);
  expect(response.body.errors[0].detail).toMatch(detail);
}

export const codesOf = ({ violations }) => [...new Set(violations.map(({ code }) => code))].sort();

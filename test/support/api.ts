import { Agent } from 'node:http';
import supertest from 'supertest';
import { readConfig } from '../../src/server/config';
import { startService } from '../../src/server/service';
import { checkAgainstDocument } from './contract';
import { useScratch } from './scratch';

/** Runs the service on loopback for one test file. Every response is checked against the document. */
export function useApi(settings = {}, fillDataDir?) {
  const dataDir = useScratch()();
  const agent = new Agent({ keepAlive: true });
  let service;
  beforeAll(async () => {
    await fillDataDir?.(dataDir);
    service = await startService(
      readConfig({
        PORT: '0',
        TILEJUDGE_DATA_DIR: dataDir,
        TILEJUDGE_LOG_LEVEL: 'silent',
        ...settings,
      }),
    );
  });
  afterAll(() => service.close());

  const send = async (method, url, body?, headers = {}) => {
    const response = await supertest(service.url)[method](url).agent(agent).set(headers).send(body);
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
    dataDir,
    send,
    get,
    post,
    url: () => service.url,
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

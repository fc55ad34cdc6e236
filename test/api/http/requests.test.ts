import { once } from 'node:events';
import { gzipSync } from 'node:zlib';
import { expectProblem, useApi } from '../../support/api';
import { socketTo } from '../../support/sockets';

const api = useApi();
const SCORE = '/v1/moves/score';
const as = (type) => ({ 'Content-Type': type });
const FORM = as('application/x-www-form-urlencoded');
const BYTES = as('application/octet-stream');
const REQUEST = JSON.stringify({ played: ['8H DOG', 'H8 DO'], move: '9H OH' });

describe('an accented name', () => {
  const TALLY = '/v1/endgame/tally';
  const tallyOf = (name) =>
    JSON.stringify({
      players: [
        { name, score: 9, rack: '' },
        { name: 'Bo', score: 1, rack: 'A' },
      ],
    });
  const json = tallyOf('José');

  test.each([
    ['UTF-8', Buffer.from(json), BYTES],
    ['UTF-8 called something unknown', Buffer.from(json), as('text/plain; charset=utf8mb4')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${json}`, 'utf16le').swap16(), BYTES],
    ['UTF-16 that says so', Buffer.from(json, 'utf16le'), as('text/plain; charset=UTF-16LE')],
    ['Latin-1 that says so', Buffer.from(json, 'latin1'), as('text/plain; charset="ISO-8859-1"')],
  ])('is read in %s', async (_, body, headers) => {
    expect((await api.post(TALLY, body, headers)).body.winners).toEqual(['José']);
  });

  test('in an encoding that is not named is refused, with the place', async () => {
    const { status, body } = await api.post(TALLY, Buffer.from(json, 'latin1'), BYTES);
    expect(status).toBe(400);
    expect(body.detail).toMatch(/^body: it is not UTF-8, .*Jos.*charset/);
  });

  test('may hold the replacement character itself', async () => {
    expect((await api.post(TALLY, tallyOf('Jos\ufffd'))).body.winners).toEqual(['Jos\ufffd']);
  });
});

describe('a request gives the same ruling', () => {
  test.each([
    ['as JSON', () => api.post(SCORE, REQUEST, as('application/json'))],
    ['as JSON that curl calls a form', () => api.post(SCORE, REQUEST, FORM)],
    ['as JSON called text', () => api.post(SCORE, REQUEST, as('text/plain; charset=latin1'))],
    ['as JSON called Chinese', () => api.post(SCORE, REQUEST, as('text/plain; charset=GBK'))],
    ['with a byte-order mark', () => api.post(SCORE, Buffer.from(`\ufeff${REQUEST}\r\n`), BYTES)],
    ['in UTF-16', () => api.post(SCORE, Buffer.from(`\ufeff${REQUEST}`, 'utf16le'), BYTES)],
    ['gzipped', () => api.post(SCORE, gzipSync(REQUEST), { ...BYTES, 'Content-Encoding': 'gzip' })],
    [
      'with nulls for what is left out',
      () => api.post(SCORE, { ...JSON.parse(REQUEST), rack: null, houseRules: null }),
    ],
    ['as a form', () => api.post(SCORE, 'played=8H DOG&played=H8+DO&move=9H%20OH&rack=', FORM)],
    [
      'split between query and body',
      () => api.post(`${SCORE}?played=8H+DOG,H8+DO`, { move: '9H OH' }),
    ],
    ['as a POST with only a query', () => api.post(`${SCORE}?played=8H+DOG,H8+DO&move=9H+OH`)],
    [
      'with lists in brackets and stray ampersands',
      () => api.get(`${SCORE}?&played[]=-&played=8H+DOG&&played%5B%5D=H8+DO&move=9H+OH&`),
    ],
    ['as a link', () => api.get(`${SCORE}?played=8H+DOG,+H8+DO,&move=9H+OH`)],
  ])('%s', async (_, send) => {
    expect((await send()).body).toMatchObject({ move: '9H OH', score: 18 });
  });

  test('as multipart', async () => {
    const body = new FormData();
    body.set('move', '8H QI');
    expect(await (await fetch(api.url() + SCORE, { method: 'POST', body })).json()).toMatchObject({
      score: 22,
    });
  });

  test('as a form with a list of objects and flat house rules', async () => {
    const form =
      'players[0][score]=10&players[0][rack]=&players[1].score=20&players[1].rack=Q&goingOut=double';
    expect((await api.post('/v1/endgame/tally', form, FORM)).body.players).toMatchObject([
      { score: 30 },
      { score: 20 },
    ]);
  });
});

describe('a bad request names its field and cause', () => {
  test.each([
    [
      'an unknown field',
      () => api.post(SCORE, { move: '8H QI', lexikon: 'twl' }),
      'lexikon',
      'did you mean lexicon?',
    ],
    [
      'an unknown parameter',
      () => api.get(`${SCORE}?move=8H+QI&bord=x`),
      'bord',
      'did you mean board?',
    ],
    [
      'an unknown parameter of a POST',
      () => api.post(`${SCORE}?x=1`, { move: '8H QI' }),
      'x',
      'no such field',
    ],
    ['a parameter where there are none', () => api.get('/v1/lexicons?x=1'), 'x', 'no such field'],
    [
      'an unknown house rule',
      () => api.post(SCORE, { move: '-', houseRules: { bingo: 1 } }),
      'houseRules.bingo',
      'bingoBonus',
    ],
    [
      'a flat house rule in JSON',
      () => api.post(SCORE, { move: '-', bingoBonus: 1 }),
      'bingoBonus',
      'inside houseRules',
    ],
    [
      '__proto__ in JSON',
      () => api.post(SCORE, '{"move":"-","__proto__":{}}', FORM),
      '__proto__',
      'no such field',
    ],
    [
      '__proto__ in a query',
      () => api.get(`${SCORE}?move=-&__proto__=1`),
      '__proto__',
      'no such field',
    ],
    [
      'a field in both places',
      () => api.post(`${SCORE}?move=-`, { move: '-' }),
      'move',
      'both the query and the body',
    ],
    [
      'a house rule in both',
      () => api.post(`${SCORE}?bingoBonus=1`, { move: '-', houseRules: { bingoBonus: 1 } }),
      'bingoBonus',
      'both',
    ],
    [
      '__proto__ in a list of objects',
      () => api.post('/v1/endgame/tally', 'players[0][__proto__]=1', FORM),
      'players[0][__proto__]',
      'no such field',
    ],
    ['a name that qs would reshape', () => api.get(`${SCORE}?[move]=-`), '[move]', 'no such field'],
    ['a value without a name', () => api.get(`${SCORE}?move=-&=twl`), '', 'no such field'],
    [
      'a gap in a list of objects',
      () => api.post('/v1/endgame/tally', 'players[1][score]=1&players[1][rack]=', FORM),
      'players[0]',
      'must be an object',
    ],
    ['a repeated parameter', () => api.get(`${SCORE}?move=-&move=-`), 'move', 'give it once'],
    [
      'a repeated key',
      () => api.post(SCORE, '{"move":"8H QI","move":"-"}', FORM),
      'move',
      'give it once',
    ],
    ['tiles in a form', () => api.post(SCORE, 'tiles=H8', FORM), 'tiles', 'use move'],
    ['the wrong type', () => api.post(SCORE, { move: 5 }), 'move', 'must be text, not 5'],
    [
      'a number out of range',
      () => api.get(`${SCORE}?move=-&scorelessTurns=13`),
      'scorelessTurns',
      'from 1 to 12',
    ],
    [
      'an unknown choice',
      () => api.get(`${SCORE}?move=-&lowercase=x`),
      'lowercase',
      'auto, blank or tile',
    ],
    ['an unknown format', () => api.get(`${SCORE}?move=-&format=xml`), 'format', 'json or text'],
    ['broken JSON', () => api.post(SCORE, '{"move":', FORM), 'body', 'not valid JSON'],
    ['curly quotes', () => api.post(SCORE, '{“move”:“-”}', FORM), 'body', 'straight double quotes'],
    ['JSON that is not an object', () => api.post(SCORE, '["8H QI"]', FORM), 'body', 'JSON object'],
    [
      'broken gzip',
      () => api.post(SCORE, Buffer.from('x'), { ...BYTES, 'Content-Encoding': 'gzip' }),
      'body',
      'could not be read',
    ],
    ['bad percent-encoding in a query', () => api.get(`${SCORE}?move=%E0%A4`), 'move', '%25'],
    ['bad percent-encoding in a path', () => api.get('/v1/words/%E0%A4'), 'path', '%25'],
    [
      'a GET with a body',
      () => api.send('get', `${SCORE}?move=-`, { lexicon: 'twl' }),
      'body',
      'use POST',
    ],
    [
      'deep nesting',
      () => api.post(SCORE, `{"tiles":${'['.repeat(5000)}${']'.repeat(5000)}}`, FORM),
      'body',
      'more than 8 deep',
    ],
    [
      'ten thousand empty tiles',
      () => api.post(SCORE, { tiles: Array(10_000).fill({}) }),
      'tiles',
      'at most 100',
    ],
    [
      'too many extra words',
      () => api.post(SCORE, { houseRules: { extraWords: Array(101).fill('AB') } }),
      'houseRules.extraWords',
      'at most 100',
    ],
  ])('%s', async (_, send, field, detail) => {
    const response = await send();
    expectProblem(response, 400, field, detail, 'invalid-request');
    expect(response.headers['cache-control']).toBe('no-store');
  });

  test('with at most 20 errors', async () => {
    expect(
      (await api.post('/v1/word-checks', { words: Array(10_000).fill(1) })).body.errors,
    ).toHaveLength(20);
  });

  test('a body over 1 MiB, also once it is inflated', async () => {
    const body = JSON.stringify({ move: 'x'.repeat(1024 * 1024) });
    expectProblem(await api.post(SCORE, body, FORM), 413, 'body', '1 MiB', 'too-large');
    expectProblem(
      await api.post(SCORE, gzipSync(body), { ...BYTES, 'Content-Encoding': 'gzip' }),
      413,
      'body',
    );
  });

  test('an unknown Content-Encoding', async () => {
    const response = await api.post(SCORE, REQUEST, { 'Content-Encoding': 'zip' });
    expectProblem(response, 415, 'body', '"zip"; use gzip', 'invalid-request');
  });

  test('an unknown route, with the nearest one', async () => {
    expect((await api.get('/v1/move/score')).body).toMatchObject({
      status: 404,
      code: 'not-found',
      detail: expect.stringContaining(SCORE),
    });
  });

  test.each([
    ['get', '/v1/endgame/solve', 'POST, OPTIONS'],
    ['delete', SCORE, 'GET, POST, HEAD, OPTIONS'],
    ['post', '/openapi.json', 'GET, HEAD, OPTIONS'],
  ])('a %s of %s, with Allow', async (method, path, allow) => {
    const response = await api.send(method, path);
    expect([response.status, response.body.code, response.headers.allow]).toEqual([
      405,
      'method-not-allowed',
      allow,
    ]);
  });

  test.each([
    [`GET ${SCORE}?move=8H QI HTTP/1.1`, 400],
    [`GET ${SCORE}?move=${'A'.repeat(40_000)} HTTP/1.1`, 431],
  ])('what Node itself cannot parse: %#', async (line, status) => {
    const socket = socketTo(api.url());
    socket.write(`${line}\r\nHost: localhost\r\n\r\n`);
    const [head, body] = String((await once(socket, 'data'))[0]).split('\r\n\r\n');
    socket.destroy();
    expect(head).toContain('application/problem+json');
    expect(JSON.parse(body).status).toBe(status);
  });
});

describe('an answer', () => {
  test.each([
    ['text/plain', 'text/plain'],
    ['text/plain; charset=utf-8', 'text/plain'],
    ['text/plain;format=flowed;q=0.9, application/json;charset=utf-8;q=0.8', 'text/plain'],
    ['text/plain; charset=utf-8; q=0.1, application/json', 'application/json'],
    ['text/plain, application/json;q=0.5', 'text/plain'],
    ['application/json, text/plain, */*', 'application/json'],
    ['text/html,*/*;q=0.8', 'application/json'],
  ])('to Accept: %s is %s', async (accept, type) => {
    expect((await api.get('/v1/words/qi', undefined, { Accept: accept })).type).toBe(type);
  });

  test('to a GET can be cached and revalidated, in each form apart', async () => {
    const { headers } = await api.get('/v1/words/qi');
    expect(headers).toMatchObject({ 'cache-control': 'public, max-age=300', vary: 'Accept' });
    const again = { 'If-None-Match': headers.etag };
    expect((await api.get('/v1/words/qi', undefined, again)).status).toBe(304);
    expect(
      (await api.get('/v1/words/qi', undefined, { ...again, Accept: 'text/plain' })).status,
    ).toBe(200);
    expect((await api.get('/v1/words/qi?lexicon=twl', undefined, again)).status).toBe(200);
  });

  test.each(['/v1/words/qi', '/v1/words?limit=1000', '/nowhere', '/', '/docs/'])(
    "at %s has helmet's headers and a request id",
    async (path) => {
      const { headers } = await api.get(path);
      expect(headers['x-request-id']).toHaveLength(36);
      expect(headers['x-content-type-options']).toBe('nosniff');
      expect(headers['content-security-policy']).toContain("default-src 'none'");
      expect(headers).not.toHaveProperty('x-powered-by');
    },
  );
});

import { expectProblem, useApi } from '../../support/api';

const api = useApi();
const tried = ({ body, text }) => / Try (.*)$/.exec(body.detail ?? text.trim())?.[1];

test.each([
  ['/words/qi', '/v1/words/qi'],
  ['/check/qi?format=text', '/v1/words/qi?format=text'],
  ['/api/v2/word/QI', '/v1/words/QI'],
  ['/v1/words/check/qi', '/v1/words/qi'],
  ['/v1/words/qi/valid', '/v1/words/qi'],
  ['/lookup/caf%C3%A9', '/v1/words/caf%C3%A9'],
  ['/v1/words?word=qi', '/v1/words/qi'],
  ['/v1/words/check?word=qi&dictionary=twl', '/v1/words/qi?lexicon=twl'],
  ['/check?q=qi', '/v1/words/qi'],
  ['/v1/words?words=qi,za', '/v1/word-checks?words=qi,za'],
  ['/v1/word-checks?word=qi', '/v1/word-checks?words=qi'],
  ['/define/qi', '/v1/words/qi/details'],
  ['/anagrams/tea', '/v1/words?letters=tea'],
  ['/v1/words/search?pattern=q?', '/v1/words?pattern=q%3F'],
  ['/v1/words?rack=tea&min_length=3', '/v1/words?letters=tea&minLength=3'],
  ['/score?move=8H+CAT', '/v1/moves/score?move=8H+CAT'],
  ['/check?play=8H+CAT', '/v1/moves/check?move=8H+CAT'],
  ['/v1/moves/score?word=CAT&square=H8&direction=across', '/v1/moves/score?move=H8+across+CAT'],
  ['/lexicon', '/v1/lexicons'],
  ['/health', '/healthz'],
])('the error for %s holds %s, which works', async (guess, meant) => {
  expect(tried(await api.get(guess))).toBe(`GET ${meant}`);
  expect((await api.get(meant)).status).toBe(200);
});

test.each([
  '/qi',
  '/v1/qi',
  '/check',
  '/constructor/__proto__',
  '/v1/words?colour=red',
  '/words/qi?bingoBonus=many',
  `/check/${'q'.repeat(3000)}`,
])('the error for guess %# points to the guide', async (guess) => {
  const { body } = await api.get(guess);
  expect(body.detail).toMatch(/GET \/v1 gives a short guide/);
  expect(body.detail).not.toMatch(/Try|metrics/);
});

test.each([
  ['/tally', { players: [] }, 'POST /v1/endgame/tally'],
  ['/v1/moves/score', { play: '8H CAT' }, 'POST /v1/moves/score with the body {"move":"8H CAT"}'],
  ['/v1/moves/score', 'play=8H CAT', 'POST /v1/moves/score?move=8H+CAT'],
])('the error for a POST to %s with %j holds the request', async (path, body, meant) => {
  expect(tried(await api.post(path, body))).toBe(meant);
});

test('a wrong method points to the guide too', async () => {
  expect((await api.get('/v1/endgame/solve')).body.detail).toMatch(/takes POST.*GET \/v1 gives/);
});

test.each(['// a=b\n{"move":"-"}', '# hm\n{"move":"-"}', 'body: {"move":"-"}'])(
  'the body %j is said not to be JSON',
  async (body) => {
    expectProblem(await api.post('/v1/moves/score', body), 400, 'body', 'not valid JSON');
  },
);

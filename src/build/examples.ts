import {
  JSON_TYPE,
  listOperations,
  SVG_TYPE,
  TEXT_TYPE,
  type ApiDocument,
  type Method,
  type OperationObject,
} from '../api/http/document';

type Fields = Readonly<Record<string, unknown>>;

/** One request for each path that takes fields. GET and POST share it. */
const REQUESTS: Readonly<Record<string, Fields | string | undefined>> = {
  '/v1/words/{word}': { word: 'qi' },
  '/v1/words/{word}/details': { word: 'oxen' },
  '/v1/words': { letters: 'piza?', minLength: 4, limit: 3 },
  '/v1/moves/best': { played: ['8H CAT'], rack: 'EIQRSUZ', limit: 2, count: true },
  '/v1/word-checks': { words: ['qi', 'zo', 'ok'], lexicon: 'twl06' },
  '/v1/moves/score': { played: ['8H CAT'], move: 'I7 BAD' },
  '/v1/moves/check': { played: ['8H CAT'], move: '8H CATS', rack: 'AEIRSTU' },
  '/v1/boards/check': { board: '15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15', rack: 'AEIRSTU' },
  '/v1/boards/image': { played: ['8H CAT'], move: 'I7 BAD' },
  '/v1/challenges': { played: ['8H CAT'], move: 'K8 XU', reveal: true },
  '/v1/rulings/first-player': {
    draws: [
      { name: 'Ann', tile: 'A' },
      { name: 'Bo', tile: '?' },
    ],
  },
  '/v1/rulings/overdraw': { rack: 'AEINRSTQV', seed: 'example' },
  '/v1/games/sheet': { players: ['Ann', 'Bo'], moves: ['8H CAT', 'I7 BAD'] },
  '/v1/games/start': { players: ['Ann', 'Bo'], seed: 'example' },
  '/v1/games/audit':
    '#player1 ann Ann\n#player2 bo Bo\n>ann: AC? 8H CAt +10 10\n>bo: BD I7 B.D +11 11\n',
  '/v1/endgame/tally': {
    players: [
      { name: 'Ann', score: 380, rack: '' },
      { name: 'Bo', score: 395, rack: 'QI' },
    ],
  },
};

/** The requests that need a game, which only the service can make. */
async function gameRequests(origin: string): Promise<typeof REQUESTS> {
  const post = async (route: string, body: Fields): Promise<string> => {
    const response = await fetch(`${origin}/v1/games/${route}`, {
      method: 'POST',
      body: JSON.stringify(body),
    });
    return ((await response.json()) as { game: string }).game;
  };
  const game = await post('start', {
    players: ['Ann', 'Bo'],
    racks: ['ACENRST', 'BDEILOU'],
    toMove: 'Ann',
    seed: 'example',
  });
  const turn = { game, player: 'Ann', move: '8H CAT' };
  return { '/v1/games/turn': turn, '/v1/games/gcg': { game: await post('turn', turn) } };
}

/** Each example answer is what the service at `origin` really says, so a broken example fails the build. */
export async function addExamples(document: ApiDocument, origin: string): Promise<void> {
  const requests = { ...REQUESTS, ...(await gameRequests(origin)) };
  for (const { path, method, operation } of listOperations(document)) {
    const fields = requests[path] ?? {};
    const body = Object.values(operation.requestBody?.content ?? {}).at(0);
    if (body) body.example = fields;
    else
      for (const parameter of operation.parameters)
        parameter.example = (fields as Fields)[parameter.name];

    for (const [mediaType, content] of Object.entries(operation.responses[200].content ?? {})) {
      const response = await ask(origin, path, method, operation, mediaType);
      content.example = mediaType === JSON_TYPE ? await response.json() : await response.text();
      // The metrics differ on every run and a picture is long, so only their first lines are kept.
      if (path === '/metrics' || mediaType === SVG_TYPE)
        content.example = `${String(content.example).split('\n', 2).join('\n')}\n…`;
    }
  }
}

async function ask(
  origin: string,
  path: string,
  method: Method,
  operation: OperationObject,
  accept: string,
): Promise<Response> {
  const given = operation.parameters.filter(({ example }) => example !== undefined);
  const filled = given.reduce(
    (text, { name, example }) => text.replace(`{${name}}`, String(example)),
    path,
  );
  const query = given
    .filter((parameter) => parameter.in === 'query')
    .map(({ name, example }): [string, string] => [name, String(example)]);
  const content = operation.requestBody?.content;
  const response = await fetch(`${origin}${filled}?${new URLSearchParams(query).toString()}`, {
    method: method.toUpperCase(),
    headers: { accept },
    body:
      content &&
      (JSON_TYPE in content
        ? JSON.stringify(content[JSON_TYPE].example)
        : String(content[TEXT_TYPE].example)),
  });
  if (!response.ok)
    throw new Error(`The example of ${operation.operationId} fails: ${await response.text()}`);
  return response;
}

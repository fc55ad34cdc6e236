import type { OperationObject } from '../api/http/document';

export const INTRODUCTION = `A referee for Scrabble-style games: is this a word, is this move legal, what does it score, who won.

- The service keeps no state and needs no key.
- A ruling is not an error: a bad word or an illegal move is a 200 that says so. An error is an RFC 9457 problem with a stable \`code\`. An unknown field is a 400, so a typo never changes a ruling.
- A square is \`H8\`. \`8H CAT\` goes across and \`H8 CAT\` down. On a board or in a move, lower case is a blank.
- A JSON body is read whatever its \`Content-Type\`, and form fields work too. \`?format=text\` gives a ruling that a player can check by hand.
- Answers may gain fields and codes. None is ever renamed or removed.`;

export const TAGS = [
  { name: 'Words', description: 'Look words up and find them.' },
  { name: 'Moves', description: 'Score, check and find moves.' },
  { name: 'Rulings', description: 'Settle one question at the table.' },
  { name: 'Games', description: 'Referee, record and audit whole games.' },
  { name: 'Reference', description: 'What is installed.' },
  { name: 'Operations', description: 'For whoever runs the service.' },
];

/** Paths are listed, and so matched, in this order: the busiest first. */
export const PATH_ORDER = [
  '/v1/words/',
  '/v1/moves/score',
  '/v1/word',
  '/v1/moves',
  '/v1/boards',
  '/v1/',
  '/',
];

interface ErrorResponse {
  readonly name: string;
  readonly description: string;
  readonly retryAfter?: boolean;
  readonly appliesTo: (path: string, operation: OperationObject) => boolean;
}

export const ERROR_RESPONSES: Readonly<Record<string, ErrorResponse>> = {
  400: {
    name: 'Unreadable',
    description: 'The request cannot be read. `errors` names the fields at fault.',
    appliesTo: () => true,
  },
  413: {
    name: 'TooLarge',
    description: 'The body is over 1 MiB.',
    appliesTo: (_, { requestBody }) => requestBody !== undefined,
  },
  422: {
    name: 'Impossible',
    description: 'The request can be read, but cannot be so.',
    appliesTo: (_, { requestBody, parameters }) =>
      requestBody !== undefined || parameters.length > 1,
  },
  429: {
    name: 'RateLimited',
    description: 'The client is past the rate limit, where the operator has set one.',
    retryAfter: true,
    appliesTo: (path) => path.startsWith('/v1/'),
  },
  503: {
    name: 'Unavailable',
    description:
      'The queue of searches is full or the service is stopping (`busy`), or the lexicon file cannot be read (`damaged-lexicon`).',
    retryAfter: true,
    appliesTo: (path) => path.startsWith('/v1/') || path === '/readyz',
  },
};

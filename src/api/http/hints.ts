// Adds a hint to the error for an unknown route or field. If the mistake is a common one, the hint
// is the request that would have worked. Otherwise the hint points to the guide. Anybody can cause
// a 404, so the work is kept small: only short requests are examined, and only one guess is
// checked.
import { unescape } from 'node:querystring';
import { parseJson } from '../../notation/json';
import { unlessRefused } from '../shared/cost';
import { inField, ProblemError } from '../shared/errors/problem';
import { parseForm } from './form';
import type { Route, Shape } from './route-shapes';
import { HOUSE_RULES, isJsonObject, validate } from './validate';

const MAX_LENGTH = 200;
const MAX_FIELDS = 6;
const GUIDE = 'GET /v1 gives a short guide, and /docs describes every route.';

/**
 * The path segments that people try when they ask about a word, each with the route that answers
 * that question. The first match wins.
 */
const WORD_QUESTIONS: readonly [RegExp, string][] = [
  [/^(?:anagrams?|unscramble|solve|find|search)$/, '/v1/words'],
  [/^(?:details?|define|definitions?|meanings?|hooks?)$/, '/v1/words/:word/details'],
  [
    /^(?:words?|check|(?:check|is|valid|validate)word|wordcheck|lookup|(?:is)?valid|validate|verify|judge|dict|dictionary|score|points)$/,
    '/v1/words/:word',
  ],
];
const WORD_FIELDS = ['word', 'words', 'w', 'q', 'query', 'text', 'term'];

/** For each field, the other names that people give it. */
const SYNONYMS = new Map([
  ['lexicon', ['dictionary', 'dict', 'lex', 'list', 'wordlist']],
  ['letters', ['rack', 'tiles', 'anagram']],
  ['rack', ['letters', 'hand']],
  ['move', ['play']],
  ['played', ['moves', 'history']],
  ['moves', ['played', 'plays']],
  ['startsWith', ['prefix', 'starts', 'start']],
  ['endsWith', ['suffix', 'ends', 'end']],
]);
/**
 * The fields that people use to send a move in parts, as in `square=H8&direction=across&word=CAT`.
 */
const MOVE_PARTS = [/^(?:square|at|start|pos|position)$/i, /^dir(?:ection)?$/i, /^word$/i];

type Pair = [name: string, value: string];

interface Guess {
  readonly route?: Route;
  readonly word?: string;
  readonly pairs: Pair[];
}

export interface SentRequest {
  readonly method: string;
  /** The path and the query. */
  readonly url: string;
  /**
   * Undefined if the request has no body. Empty if it has one that was not read, as for an unknown
   * route.
   */
  readonly body?: string;
}

export function withHint(
  problem: ProblemError,
  routes: readonly Route[],
  request: SentRequest,
): ProblemError {
  const { status, code, message, extras } = problem;
  if (status !== 404 && status !== 405 && !extras.hasUnknownField) return problem;
  const isShort = request.url.length + (request.body?.length ?? 0) <= MAX_LENGTH;
  const meant = status !== 405 && isShort && unlessRefused(() => requestMeant(routes, request));
  // No full stop follows the suggested request, so that the user can copy it as it is.
  return new ProblemError(status, code, `${message} ${meant ? `Try ${meant}` : GUIDE}`, extras);
}

/**
 * `plain` ignores a name's letter case, hyphens and underscores. `singular` also drops a final S or
 * Z.
 */
const plain = (name: string): string => name.toLowerCase().replace(/[-_]/g, '');
const singular = (name: string): string => plain(name).replace(/[sz]$/, '');

function requestMeant(
  routes: readonly Route[],
  { method, url, body }: SentRequest,
): string | undefined {
  const [path, ...query] = Buffer.from(url, 'latin1').toString().split('?');
  const segments = path
    .split('/')
    .filter((segment, at) => segment !== '' && (at > 2 || !/^(?:api|v\d+)$/i.test(segment)))
    .map((segment) => unescape(segment));
  const json = body?.trim().startsWith('{') ? inField('body', () => parseJson(body)) : undefined;
  const pairs = [...new URLSearchParams(query.join('?')), ...new URLSearchParams(json ? '' : body)];
  if (pairs.length > MAX_FIELDS || segments.length === 0) return undefined;

  const hasMove = pairs.some(([name]) => /^(?:move|play|square|direction)$/i.test(name));
  const byEnding = findByEnding(routes, segments, method);
  const isAboutWord = !hasMove && !json && !(byEnding && segments.length > 1);
  const byWord = isAboutWord ? guessWordRequest(routes, segments, pairs) : undefined;
  const { route, word = '', ...guess } = byWord ?? { route: byEnding, pairs };
  if (!route || (route.method === 'get' && (json || body === ''))) return undefined;

  const shape = route.body === 'fields' ? (route.bodyFields as Shape) : route.query;
  const rename = <Value>([name, value]: [string, Value]): [string, Value] => [
    fieldMeant(shape, name),
    value,
  ];
  const text = new URLSearchParams(joinMove(guess.pairs, shape).map(rename))
    .toString()
    .replaceAll('%2C', ',');
  const fields = isJsonObject(json)
    ? Object.fromEntries(Object.entries(json).map(rename))
    : undefined;
  // If no body was read, a POST's required fields are not checked, since they belong in the body.
  const required = route.method === 'post' && !body ? [] : shape.required;
  validate({ ...shape, required }, { ...parseForm(text, shape), ...fields });
  const target = route.path.replace(':word', () => encodeURIComponent(word)) + (text && `?${text}`);
  return `${route.method.toUpperCase()} ${target}${fields ? ` with the body ${JSON.stringify(fields)}` : ''}`;
}

/** Finds the route whose path ends in these segments, so that `/score` finds `/v1/moves/score`. */
function findByEnding(
  routes: readonly Route[],
  segments: readonly string[],
  method: string,
): Route | undefined {
  const ending = `/${segments.map(singular).join('/')}`;
  const fitting = routes.filter(
    ({ path }) =>
      `${plain(path)}/`.replace(/[sz]\//g, '/').endsWith(`${ending}/`) && !path.includes(':'),
  );
  const [first] = fitting;
  return (
    fitting.find((route) => route.path === first.path && route.method === method.toLowerCase()) ??
    first
  );
}

/**
 * Guesses the request behind a question about a word, such as `/check/qi`, `/v1/words?word=qi`,
 * `/define/qi` or `/anagrams/retains`.
 */
function guessWordRequest(
  routes: readonly Route[],
  segments: readonly string[],
  pairs: Pair[],
): Guess | undefined {
  const rankOf = (segment: string): number =>
    WORD_QUESTIONS.findIndex(([names]) => names.test(plain(segment)));
  const field = pairs.find(([name]) => WORD_FIELDS.includes(name.toLowerCase()));
  const at = field ? -1 : segments.findLastIndex((segment) => rankOf(segment) < 0);
  const ranks = segments.filter((_, index) => index !== at).map(rankOf);
  if (ranks.length === 0 || ranks.includes(-1)) return undefined;
  const [, path] = WORD_QUESTIONS[Math.min(...ranks)];
  const word = field?.[1] ?? (at < 0 ? undefined : segments[at]);
  const ask = (target: string, ...more: Pair[]): Guess => ({
    route: routes.find((route) => route.path === target && route.method === 'get'),
    word,
    pairs: [...more, ...pairs.filter((pair) => pair !== field)],
  });
  if (!word) return pairs.length === 0 ? { pairs } : ask('/v1/words');
  if (path === '/v1/words') return ask(path, ['letters', word]);
  if (word.includes(',')) return ask('/v1/word-checks', ['words', word]);
  if (/[?*]/.test(word)) return ask('/v1/words', ['pattern', word]);
  return /[\d\s]/.test(word) ? undefined : ask(path);
}

/** Returns the field that `name` was probably meant to be, or `name` itself if none matches. */
function fieldMeant({ fields }: Shape, name: string): string {
  const known = [...fields.keys(), ...(fields.get(HOUSE_RULES)?.fields.keys() ?? [])];
  const wanted = singular(name);
  if (known.includes(name)) return name;
  return (
    known.find((field) => singular(field) === wanted) ??
    known.find((field) => SYNONYMS.get(field)?.includes(plain(name))) ??
    name
  );
}

function joinMove(pairs: Pair[], { fields }: Shape): Pair[] {
  const parts = MOVE_PARTS.flatMap((names) => pairs.filter(([name]) => names.test(name)));
  if (!fields.has('move') || parts.length < 2) return pairs;
  const move = parts.map(([, value]) => value).join(' ');
  return [['move', move], ...pairs.filter((pair) => !parts.includes(pair))];
}

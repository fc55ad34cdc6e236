// From a request that failed on its path or its fields' names, to the one that was plainly meant.
import { ProblemError } from '../shared/errors/problem';
import { parseForm } from './form';
import { fieldMeant, isAlike, WORD_FIELDS, wordQuestionOf } from './guess-names';
import type { Route } from './route';
import { validate, type JsonObject } from './validate';

type Pair = [name: string, value: string];

/** A request as it was sent. */
export interface Attempt {
  readonly method: Route['method'];
  readonly segments: readonly string[];
  readonly query: readonly Pair[];
  readonly form: readonly Pair[];
  readonly json?: JsonObject;
  /** A body is not read for a route that does not exist. */
  readonly hasUnreadBody: boolean;
}

/** Such as `GET /v1/words/qi`. Its fields pass that route's checks. */
export function guessRequest(routes: readonly Route[], attempt: Attempt): string | undefined {
  const segments = attempt.segments.filter(
    (segment, at) => at > 1 || !/^(?:api|v\d+)$/i.test(segment),
  );
  return guessByPath(routes, segments, attempt) ?? guessWordRequest(routes, segments, attempt);
}

/** `/check/qi`, `/v1/words?word=qi`, `/define/qi`, `/anagrams/retains`. */
function guessWordRequest(
  routes: readonly Route[],
  segments: readonly string[],
  attempt: Attempt,
): string | undefined {
  const pairs = [...attempt.query, ...attempt.form];
  const field = pairs.find(([name]) => WORD_FIELDS.includes(name.toLowerCase()));
  const at = field ? -1 : segments.findLastIndex((segment) => !wordQuestionOf(segment));
  const word = field?.[1] ?? (at < 0 ? undefined : segments[at]);
  const questions = segments.filter((_, index) => index !== at).map(wordQuestionOf);
  if (attempt.json || questions.length === 0 || questions.includes(undefined)) return undefined;

  const others = pairs.filter((pair) => pair !== field);
  const ask = (name: string, parameter?: string, ...more: Pair[]): string | undefined => {
    const route = routes.find((other) => other.name === name);
    const query = [...more, ...others];
    return (
      route && rewrite(route, parameter, { ...attempt, query, form: [], hasUnreadBody: false })
    );
  };
  const isSearch = questions.includes('search');
  if (!word) return isSearch && others.length > 0 ? ask('findWords') : undefined;
  if (isSearch) return ask('findWords', undefined, ['letters', word]);
  if (word.includes(',')) return ask('checkWordsByQuery', undefined, ['words', word]);
  if (/[?*]/.test(word)) return ask('findWords', undefined, ['pattern', word]);
  if (/[\d\s]/.test(word)) return undefined;
  return ask(questions.includes('details') ? 'describeWord' : 'lookUpWord', word);
}

/** The one route whose path is nearly this one, or else ends in it, and which takes the fields. */
function guessByPath(
  routes: readonly Route[],
  segments: readonly string[],
  attempt: Attempt,
): string | undefined {
  if (segments.length === 0) return undefined;
  for (const isWhole of [true, false]) {
    const guesses = new Map<string, string>();
    for (const route of routes) {
      const all = route.path.split('/').filter((part) => part !== '' && part !== 'v1');
      const parts = isWhole ? all : all.slice(-segments.length);
      const isParameter = (part: string): boolean => isWhole && part.startsWith(':');
      const fits = parts.every(
        (part, at) => isParameter(part) || isAlike(segments[at] ?? '', part),
      );
      if (parts.length !== segments.length || !fits) continue;
      if (!isWhole && route.path.includes(':')) continue;
      const guess = rewrite(route, segments[parts.findIndex(isParameter)], attempt);
      if (guess && (!guesses.has(route.path) || route.method === attempt.method))
        guesses.set(route.path, guess);
    }
    if (guesses.size === 1) return [...guesses.values()][0];
  }
  return undefined;
}

/** The attempt as this route would take it, if it would. */
function rewrite(
  route: Route,
  parameter: string | undefined,
  attempt: Attempt,
): string | undefined {
  const { shape, method } = route;
  const rename = <Value>([name, value]: [string, Value]): [string, Value] => [
    fieldMeant(shape, name),
    value,
  ];
  const isPost = method === 'post';
  if (!isPost && (attempt.json || attempt.hasUnreadBody)) return undefined;
  const form = route.body === 'file' ? [] : attempt.form;
  const query = toQuery(joinMove([...attempt.query, ...form], route).map(rename));
  const json = attempt.json && Object.fromEntries(Object.entries(attempt.json).map(rename));
  try {
    // What a POST requires may be in a body that is yet to be sent.
    const required = isPost && !json && form.length === 0 ? [] : shape.required;
    validate({ ...shape, required }, { ...parseForm(query, shape), ...json });
  } catch (error) {
    if (error instanceof ProblemError) return undefined;
    throw error;
  }
  const path = route.path.replace(/:\w+/, () => encodeURIComponent(parameter ?? ''));
  const body = json ? ` with the body ${JSON.stringify(json)}` : '';
  return `${method.toUpperCase()} ${path}${query && `?${query}`}${body}`;
}

const toQuery = (pairs: Pair[]): string =>
  new URLSearchParams(pairs).toString().replaceAll('%2C', ',');

const MOVE_PARTS = [/^(?:square|at|start|pos|position)$/i, /^dir(?:ection)?$/i, /^word$/i];

/** `square=H8&direction=across&word=CAT` is one move. */
function joinMove(pairs: Pair[], { shape }: Route): Pair[] {
  const parts = MOVE_PARTS.flatMap((names) => pairs.filter(([name]) => names.test(name)));
  if (!shape.fields.has('move') || parts.length < 2) return pairs;
  const move = parts.map(([, value]) => value).join(' ');
  return [['move', move], ...pairs.filter((pair) => !parts.includes(pair))];
}

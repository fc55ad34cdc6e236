// Calls the API from components. A "question" is the input of a request. Each answer is stored with
// its question, so that the page can tell when an answer is out of date.
import { useLayoutEffect, useState } from 'preact/hooks';
import { createClient, type Schemas } from '../client';

const TIMEOUT_MS = 8000;

/** Each request has its own time limit, since one answer may take several requests in a row. */
function fetchInTime(request: Request): Promise<Response> {
  request.signal.throwIfAborted();
  // `AbortSignal.any` would join the two signals, but Safari 16 lacks that function.
  const either = new AbortController();
  for (const signal of [request.signal, AbortSignal.timeout(TIMEOUT_MS)])
    signal.addEventListener('abort', () => either.abort());
  return fetch(request, { signal: either.signal });
}

export const api = createClient({
  baseUrl: new URL('.', location.href).href.replace(/\/$/, ''),
  fetch: fetchInTime,
});

export type Problem = Pick<Schemas['Problem'], 'code' | 'detail' | 'errors' | 'status'>;

export interface Reply<Answer> {
  readonly data?: Answer;
  readonly error?: Problem;
}

export interface Asked<Answer> {
  /** While `isBusy` is true, `answer` and `problem` belong to an earlier question. */
  readonly answer?: Answer;
  readonly problem?: Problem;
  readonly isBusy: boolean;
  /** The service could not be reached, or could not answer. The request is being retried. */
  readonly hasFailed: boolean;
  readonly retry: () => void;
}

interface Settled<Answer> extends Reply<Answer> {
  readonly key?: string;
  readonly hasFailed?: boolean;
}

const TYPING_PAUSE_MS = 100;
const RETRY_MS = [1000, 2000, 4000, 8000];

/**
 * Whether the service itself rejected the request, so that a retry would not help. A proxy's error
 * page has no `errors` field, and so does not count.
 */
export const isRefusal = (error?: Problem): boolean =>
  error?.errors !== undefined &&
  (error.code === 'damaged-keys' || (error.status < 500 && error.status !== 429));

/**
 * Calls `ask` once `question` has changed and then stayed the same for `pause` milliseconds, and
 * retries after a failure. Nothing is sent while `question` is undefined.
 */
export function useAnswer<Question, Answer>(
  question: Question | undefined,
  ask: (question: Question, signal: AbortSignal) => Promise<Reply<Answer>>,
  pause = TYPING_PAUSE_MS,
): Asked<Answer> {
  const key = question === undefined ? undefined : JSON.stringify(question);
  const [settled, setSettled] = useState<Settled<Answer>>({});
  const [retries, setRetries] = useState(0);
  const retry = (): void => setRetries((count) => count + 1);

  useLayoutEffect(() => {
    if (question === undefined) return setSettled({});
    const request = new AbortController();
    const send = async (failures: number): Promise<void> => {
      const { data, error } = await ask(question, request.signal).catch((): Reply<Answer> => ({}));
      if (request.signal.aborted) return;
      const hasFailed = data === undefined && !isRefusal(error);
      setSettled(hasFailed ? { key, hasFailed } : { key, data, error });
      if (hasFailed)
        timer = window.setTimeout(
          () => void send(failures + 1),
          RETRY_MS[Math.min(failures, RETRY_MS.length - 1)],
        );
    };
    let timer = window.setTimeout(() => void send(0), pause);
    window.addEventListener('online', retry);
    return () => {
      clearTimeout(timer);
      request.abort();
      window.removeEventListener('online', retry);
    };
  }, [key, retries]);

  if (key === undefined) return { isBusy: false, hasFailed: false, retry };
  const { data, error, hasFailed = false } = settled;
  return { answer: data, problem: error, isBusy: settled.key !== key, hasFailed, retry };
}

/** The answer to the current question, or undefined while that answer is awaited. */
export const currentAnswer = <Answer>({ answer, isBusy }: Asked<Answer>): Answer | undefined =>
  isBusy ? undefined : answer;

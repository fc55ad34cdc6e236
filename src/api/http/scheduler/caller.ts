/** Whoever sent a request, as the scheduler needs to know them. */
export interface Caller {
  /** The same for all the requests of one key or, without a key, of one address. */
  id(): string;
  /** Aborted, with the error to answer, once nobody waits for the answer. */
  signal(): AbortSignal;
  /** The size of the request's body, which a waiting job keeps in memory. */
  bodyBytes(): number;
  /** Counts milliseconds of work, on any thread, against the caller's quota. */
  charge(milliseconds: number): void;
}

/** Whoever sent a request, as the scheduler needs to know them. */
export interface Caller {
  /** The same for all the requests of one key or, without a key, of one address. */
  id(): string;
  /** Aborted, with the error to answer, once nobody waits for the answer. */
  signal(): AbortSignal;
  /** Counts milliseconds of background work against the caller's quota. */
  charge(milliseconds: number): void;
}

/** What the scheduler needs to know about the sender of a request. */
export interface Caller {
  /** Identifies the caller by API key or, without a key, by IP address. */
  id(): string;
  /**
   * Aborts when the caller stops waiting. The signal's reason is the error that ends the request.
   */
  signal(): AbortSignal;
  /** The size of the request's body, which a waiting job keeps in memory. */
  bodyBytes(): number;
  /** Counts milliseconds of work, on any thread, against the caller's quota. */
  charge(milliseconds: number): void;
}

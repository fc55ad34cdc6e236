/** Text that cannot be read. The message says what is wrong and what is accepted. */
export class NotationError extends Error {
  constructor(
    message: string,
    readonly code: 'invalid-request' | 'ambiguous-blanks' = 'invalid-request',
    /**
     * The cause alone, in words that suit a player. It is given if the message also says how to
     * call the API.
     */
    readonly summary?: string,
  ) {
    super(message);
  }
}

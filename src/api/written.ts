/** An answer that is JSON already. */
export class Written {
  constructor(readonly json: string) {}
}

/** Typed as the answer itself, since tsoa reads a route's schema from its controller's type. */
export const written = <Answer>(json: string): Answer => new Written(json) as Answer;

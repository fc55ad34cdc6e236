import { createClient, type Schemas } from '../client';
import { el } from './dom';

export const api = createClient(new URL('.', location.href).href.replace(/\/$/, ''));

export type Problem = Pick<Schemas['Problem'], 'detail' | 'errors'>;

export interface Reply<Answer> {
  readonly data?: Answer;
  readonly error?: Problem;
}

const UNREACHABLE: Problem = {
  detail: 'The service did not answer. Check the connection, and try again.',
  errors: [],
};

/** Asks one kind of question for one form. Only the newest answer is ever shown. */
export class LatestRequest {
  private asked = 0;
  private timer?: number;
  private shown: HTMLElement[] = [];

  constructor(private readonly form: HTMLFormElement) {}

  /** Forgets any question in flight, and its errors. */
  cancel(): void {
    this.asked++;
    clearTimeout(this.timer);
    this.showProblem(undefined);
  }

  /** `show` gets no answer if there is a problem, which goes beside its field. `pause` lets typing finish. */
  ask<Answer>(
    request: () => Promise<Reply<Answer>>,
    show: (answer?: Answer) => void,
    pause = 0,
  ): void {
    const mine = ++this.asked;
    clearTimeout(this.timer);
    const send = async (): Promise<void> => {
      const { data, error } = await request().catch((): Reply<Answer> => ({}));
      if (mine !== this.asked) return;
      this.showProblem(data ? undefined : error?.errors ? error : UNREACHABLE);
      show(data);
    };
    this.timer = window.setTimeout(() => void send(), pause);
  }

  showProblem(problem: Problem | undefined): void {
    for (const message of this.shown) {
      const input = this.form.querySelector(`[aria-describedby="${message.id}"]`);
      input?.removeAttribute('aria-invalid');
      input?.removeAttribute('aria-describedby');
      message.remove();
    }
    const errors =
      problem?.errors.length === 0
        ? [{ field: '', detail: problem.detail }]
        : (problem?.errors ?? []);
    this.shown = errors.map(({ field, detail }) => this.showError(field, detail));
  }

  private showError(field: string, detail: string): HTMLElement {
    const input = this.form.elements.namedItem(field);
    const id = `error-${++lastErrorId}`;
    const message = el('p', { id, class: 'error', role: 'alert' }, detail);
    if (input instanceof HTMLElement) {
      // The same fault may have been reported by another question about this form.
      document.getElementById(input.getAttribute('aria-describedby') ?? '')?.remove();
      input.setAttribute('aria-invalid', 'true');
      input.setAttribute('aria-describedby', id);
      input.closest('details')?.setAttribute('open', '');
      (input.closest('.field') ?? this.form).append(message);
    } else {
      this.form.append(message);
    }
    return message;
  }
}

let lastErrorId = 0;

export const TYPING_PAUSE = 120;

import { pick, type Change, type Field, type State } from './state';
import { readStored, writeStored } from './storage';

const MOST_STEPS = 200;

/** The earlier states of some fields, for an Undo button. The list outlives a reload. */
export class UndoList {
  private steps: Change[];
  /** The fields that were last typed in, so that a run of typing is undone at once. */
  private typedIn = '';

  /**
   * A change to any of `fields` adds an undo step. Undo also restores the `restoredToo` fields, but
   * a change to those fields alone adds no step.
   */
  constructor(
    private readonly key: string,
    readonly fields: readonly Field[],
    private readonly restoredToo: readonly Field[],
  ) {
    this.steps = readStored<Change[]>('sessionStorage', key) ?? [];
  }

  get isEmpty(): boolean {
    return this.steps.length === 0;
  }

  note(state: State, next: State, isTyping: boolean): void {
    const changed = this.fields.filter((name) => next[name] !== state[name]).join();
    if (changed === '') return;
    const erases = this.fields.some((name) => next[name].length < state[name].length - 1);
    const isNewStep = !isTyping || erases || changed !== this.typedIn;
    if (isNewStep) this.keep([...this.steps, pick(state, [...this.fields, ...this.restoredToo])]);
    this.typedIn = isTyping ? changed : '';
  }

  pop(): Change | undefined {
    const last = this.steps.at(-1);
    this.keep(this.steps.slice(0, -1));
    return last;
  }

  clear(): void {
    this.keep([]);
  }

  private keep(steps: Change[]): void {
    this.steps = steps.slice(-MOST_STEPS);
    this.typedIn = '';
    writeStored('sessionStorage', this.key, this.steps);
  }
}

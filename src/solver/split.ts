/**
 * Shares work among the idle cores. Given `work`, it returns a function that runs `work` on each of
 * a list of inputs. Inputs and results are copied between threads.
 *
 * A function cannot be copied, so each other thread builds its own `work` from the same request. A
 * request may therefore call `Split` only once, and anything that depends on chance or on the clock
 * must be passed in the inputs.
 */
export type Split = <Input, Result>(
  work: (input: Input) => Result,
) => (inputs: readonly Input[]) => Result[];

export const withoutHelpers: Split = (work) => (inputs) => inputs.map((input) => work(input));

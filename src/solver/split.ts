/**
 * Gives a function that does `work` on each of some inputs, on as many cores as are idle. Inputs and
 * results are copied between threads. Another thread makes its own `work` from the same request, so a
 * request calls this once, and whatever is random or timed goes in the inputs.
 */
export type Split = <Input, Result>(
  work: (input: Input) => Result,
) => (inputs: readonly Input[]) => Result[];

export const withoutHelpers: Split = (work) => (inputs) => inputs.map((input) => work(input));

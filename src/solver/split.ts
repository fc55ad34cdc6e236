/**
 * Gives a function that does `work` on each of some inputs, on as many cores as are idle. Inputs and
 * results are copied between threads. Other threads repeat the request up to this call, so a request
 * calls it once, and whatever is random or timed goes in the inputs.
 */
export type Split = <Input, Result>(
  work: (input: Input) => Result,
) => (inputs: readonly Input[]) => Result[];

export const withoutHelpers: Split = (work) => (inputs) => inputs.map((input) => work(input));

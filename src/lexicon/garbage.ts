import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** A stage of a large import leaves a few huge arrays, which V8 may keep while the next takes as much again. */
export function collectGarbage(): void {
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
}

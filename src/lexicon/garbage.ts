import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/**
 * Forces a garbage collection. Each stage of a large import leaves a few huge arrays behind, and V8
 * may otherwise keep them while the next stage takes as much memory again.
 */
export function collectGarbage(): void {
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
}

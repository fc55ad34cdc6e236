import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** A large file's text is a few strings, which V8 may leave lying while the word graph takes as much again. */
export function collectGarbage(): void {
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
}

// Verifies one lexicon file. This runs on its own thread, because a file of millions of words takes
// seconds to verify.
import { parentPort, workerData } from 'node:worker_threads';
import { messageOf } from '../errors';
import { Lexicon } from './lexicon';

try {
  Lexicon.open(workerData as string, 'everything').close();
  parentPort?.postMessage(undefined);
} catch (error) {
  parentPort?.postMessage(messageOf(error));
}

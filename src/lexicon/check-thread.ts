// Runs on a thread of its own: verifying a file of millions of words takes seconds.
import { parentPort, workerData } from 'node:worker_threads';
import { messageOf } from '../errors';
import { Lexicon } from './lexicon';

try {
  Lexicon.open(workerData as string, 'everything').close();
  parentPort?.postMessage(undefined);
} catch (error) {
  parentPort?.postMessage(messageOf(error));
}

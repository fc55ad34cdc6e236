import { setImmediate as nextTurn } from 'node:timers/promises';
import { Piscina } from 'piscina';
import type { FoundWords } from '../lexicon/word-page';
import { searchWords, type WordSearch } from '../lexicon/word-search';
import { inPackage } from '../paths';
import type { FoundPlays, PlaySearch } from './task';

export class PoolFullError extends Error {}

/** Up to this many tiles without a blank, a search is quicker than sending it to a thread. */
const LIGHT_TILES = 9;

const ignore = (): void => undefined;

/** Runs heavy searches on a thread of their own, so that lookups stay fast meanwhile. */
export class SearchPool {
  private readonly piscina: Piscina;
  private running = 0;
  private last: Promise<unknown> = Promise.resolve();

  /** `queueLimit` searches may wait behind the one that runs. */
  constructor(private readonly queueLimit: number) {
    this.piscina = new Piscina({
      // A thread cannot load TypeScript, so this is the built file even when the tests run from source.
      filename: inPackage('dist', 'solver', 'worker.js'),
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: Infinity,
      // On Linux, the searching thread gives way to those that answer requests.
      niceIncrement: 10,
      recordTiming: false,
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
    });
  }

  /** Searches that are running or waiting. */
  get load(): number {
    return this.running;
  }

  async findWords(search: WordSearch): Promise<FoundWords> {
    const { tiles, source } = search;
    const amended = source.extraWords.length + source.bannedWords.length > 0;
    const light = tiles?.blanks === 0 && tiles.letters.length <= LIGHT_TILES && !amended;
    return light ? searchWords(search) : this.run('searchWords', search);
  }

  findPlays(search: PlaySearch): Promise<FoundPlays> {
    return this.run('searchPlays', search);
  }

  close(): Promise<void> {
    return this.piscina.destroy();
  }

  private async run<Result>(name: string, task: WordSearch | PlaySearch): Promise<Result> {
    if (this.running > this.queueLimit) throw new PoolFullError();
    this.running++;
    // A search can be quicker than writing its answer, and then a full queue would keep the main thread
    // from every other request. So each waits for the one before it, and for a turn of the event loop.
    const result = this.last.then(() => this.piscina.run(task, { name })).finally(nextTurn);
    this.last = result.then(ignore, ignore);
    try {
      return (await result) as Result;
    } finally {
      this.running--;
    }
  }
}

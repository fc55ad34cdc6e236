// The keys as a running service knows them.
import { timingSafeEqual } from 'node:crypto';
import type { Logger } from 'pino';
import { ProblemError } from '../../api/shared/errors/problem';
import { stampOf } from '../../lexicon/file-stamp';
import { DamagedKeysError, hashKey, readKeys, type StoredKey } from './key-file';

/** Polling, unlike watching, also works on network volumes and on folders that do not exist yet. */
const REFRESH_MS = 250;
/** A key is found by the start of its hash, which tells nothing about the key. */
const INDEX_LENGTH = 16;

export class KeyRing {
  /** From the first key on. It stays so while the service runs, even if the file is lost. */
  isLocked = false;
  private damage?: DamagedKeysError;
  private keys = new Map<string, { key: StoredKey; hash: Buffer }>();
  private stamp?: string;
  private readonly timer = setInterval(() => this.refresh(), REFRESH_MS).unref();

  constructor(
    private readonly file: string,
    private readonly logger: Logger,
  ) {
    this.refresh();
  }

  /** Throws while the file is damaged, since nobody can then be told from an intruder. */
  requireSound(): void {
    if (!this.damage) return;
    const detail = `Nobody is let in, because the service's key file cannot be used: ${this.damage.reason}. Its operator must restore it.`;
    throw new ProblemError(503, 'damaged-keys', detail);
  }

  find(given: string): StoredKey | undefined {
    const hash = hashKey(given);
    const found = this.keys.get(hash.slice(0, INDEX_LENGTH));
    return found && timingSafeEqual(found.hash, Buffer.from(hash)) ? found.key : undefined;
  }

  close(): void {
    clearInterval(this.timer);
  }

  private refresh(): void {
    const stamp = stampOf(this.file);
    // A file that could not be read is tried again, since the cause may have passed.
    if (stamp === this.stamp && !this.damage) return;
    this.stamp = stamp;
    this.isLocked = true;
    try {
      const keys = readKeys(this.file);
      if (!keys) throw new DamagedKeysError(this.file, 'it has gone');
      this.keys = new Map(
        keys.map((key) => [
          key.sha256.slice(0, INDEX_LENGTH),
          { key, hash: Buffer.from(key.sha256) },
        ]),
      );
      this.damage = undefined;
      this.logger.info({ keys: keys.length }, 'The keys were read.');
    } catch (error) {
      if (!(error instanceof DamagedKeysError)) throw error;
      if (error.message !== this.damage?.message) this.logger.error(error.message);
      this.damage = error;
    }
  }
}

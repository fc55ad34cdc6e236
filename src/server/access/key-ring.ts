// Holds the API keys in memory, and reloads them when the key file changes.
import { timingSafeEqual } from 'node:crypto';
import type { Logger } from 'pino';
import { ProblemError } from '../../api/shared/errors/problem';
import { stampOf } from '../../lexicon/file-stamp';
import { DamagedKeysError, hashKey, readKeys, type StoredKey } from './key-file';

/** Polling, unlike watching, also works on network volumes and on folders that do not exist yet. */
const REFRESH_MS = 250;
/**
 * Keys are looked up by this many characters of their hash. The time that the lookup takes can
 * reveal only those characters, which say nothing about the key.
 */
const INDEX_LENGTH = 16;

export class KeyRing {
  /**
   * Whether requests need a key. This becomes true when a key file first appears, and stays true
   * until the service stops, even if the file is lost.
   */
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

  /** Throws while the key file is damaged, since no key can then be verified. */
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
    // A file that could not be read is tried again, since the cause may have been temporary.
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

import {
  accessSync,
  constants,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { messageOf, propertyOf } from '../errors';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

function inFolder(folder: string, write: () => void): void {
  try {
    write();
  } catch (cause) {
    throw new Error(
      `The folder ${folder} cannot be written (${messageOf(cause)}). ` +
        'Mend that, or choose another with --data-dir or TILEJUDGE_DATA_DIR.',
      { cause },
    );
  }
}

/**
 * Call this before long work that will write to the folder, so that a bad folder is reported at
 * once.
 */
export function requireWritable(folder: string): void {
  inFolder(folder, () => {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    removeLeftovers(folder);
  });
}

/** Writes under a temporary name and renames, so `file` is always whole. */
export function replaceFile(file: string, bytes: Uint8Array): void {
  const temporary = `${file}.${process.pid}.tmp`;
  // Stop signals are ignored during the write, which is brief. Stopping would leave the temporary
  // file behind.
  const carryOn = (): void => undefined;
  for (const signal of STOP_SIGNALS) process.on(signal, carryOn);
  try {
    inFolder(path.dirname(file), () => {
      writeFileSync(temporary, bytes, { flush: true });
      renameSync(temporary, file);
    });
  } finally {
    rmSync(temporary, { force: true });
    for (const signal of STOP_SIGNALS) process.off(signal, carryOn);
  }
}

/** A write that was killed leaves its temporary file, named after a process that is gone. */
function removeLeftovers(folder: string): void {
  for (const name of readdirSync(folder)) {
    const pid = /\.sqlite\.(\d+)\.tmp$/.exec(name)?.[1];
    try {
      if (pid !== undefined) process.kill(Number(pid), 0);
    } catch (error) {
      if (propertyOf(error, 'code') === 'ESRCH') rmSync(path.join(folder, name), { force: true });
    }
  }
}

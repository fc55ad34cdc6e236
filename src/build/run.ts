import { spawnSync } from 'node:child_process';
import { inPackage } from '../paths';

/** Runs a script from the package's root, and ends the build if it fails. */
export function node(...args: string[]): void {
  // Standard output belongs to npm, which may be printing a tarball's name or JSON.
  const { status } = spawnSync(process.execPath, args, {
    cwd: inPackage(),
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) process.exit(status ?? 1);
}

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

/** Makes temporary folders that go when the test file ends. */
export function useScratch() {
  const folders = [];
  afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));
  return () => {
    folders.push(mkdtempSync(path.join(tmpdir(), 'tilejudge-')));
    return folders.at(-1);
  };
}

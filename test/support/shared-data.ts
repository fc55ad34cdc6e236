import { readFileSync } from 'node:fs';
import path from 'node:path';
import { inPackage } from '../../src/paths';

const FOLDER = process.env.SHARED_DATA ?? inPackage('..', 'shared', 'data');

/** Throws if the data is missing: these suites never pass by running nothing. */
export const readShared = (...parts) => readFileSync(path.join(FOLDER, ...parts));

export const readJsonLines = (...parts) =>
  readShared(...parts)
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

import { homedir } from 'node:os';
import path from 'node:path';

export type Environment = Readonly<Record<string, string | undefined>>;

/** This file is one level down, in `src` and in `dist` alike. */
export const inPackage = (...parts: string[]): string => path.join(__dirname, '..', ...parts);

export const BUILT_IN_DATA = inPackage('data');
export const OPENAPI_FILE = inPackage('openapi', 'openapi.json');
export const STATIC_FOLDER = inPackage('dist', 'static');
export const LEXICON_EXTENSION = '.sqlite';

export const variantFolder = (dataDir: string): string => path.join(dataDir, 'variants');
export const lexiconFolder = (dataDir: string): string => path.join(dataDir, 'lexicons');
export const lexiconFile = (dataDir: string, id: string): string =>
  path.join(lexiconFolder(dataDir), id + LEXICON_EXTENSION);

/** In a folder of its own, since any JSON file at the top of the data directory is read as a variant. */
export const keyFile = (dataDir: string): string => path.join(dataDir, 'keys', 'keys.json');

export const englishFrequenciesFile = (dataDir: string): string =>
  path.join(lexiconFolder(dataDir), 'english-frequencies.json');

export const englishDefinitionsFile = (dataDir: string): string =>
  path.join(lexiconFolder(dataDir), 'english-definitions.db');

export const weightsFile = (variantId: string): string =>
  path.join(BUILT_IN_DATA, 'weights', `${variantId}.json`);

/** Outside the package, so that an upgrade keeps what was imported. */
export function readDataDir({
  TILEJUDGE_DATA_DIR: chosen,
  XDG_DATA_HOME: dataHome,
}: Environment): string {
  return path.resolve(
    chosen?.trim() || path.join(dataHome || path.join(homedir(), '.local', 'share'), 'tilejudge'),
  );
}

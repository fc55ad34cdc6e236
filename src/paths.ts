import path from 'node:path';

/** This file is one level down, in `src` and in `dist` alike. */
export const inPackage = (...parts: string[]): string => path.join(__dirname, '..', ...parts);

export const BUILT_IN_DATA = inPackage('data');
export const OPENAPI_FILE = inPackage('openapi', 'openapi.json');

export const lexiconFolder = (dataDir: string): string => path.join(dataDir, 'lexicons');
export const variantFolder = (dataDir: string): string => path.join(dataDir, 'variants');

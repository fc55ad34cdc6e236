// Copies the public static files into `dist/static`, with compressed copies, so that nothing is
// compressed during a request.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { inPackage, OPENAPI_FILE, STATIC_FOLDER } from '../paths';

/**
 * Brotli's highest quality would add seconds to the build, and make the files only a tenth smaller.
 */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } };
const SWAGGER_FILES = ['swagger-ui-bundle.js', 'swagger-ui-standalone-preset.js', 'swagger-ui.css'];

function add(name: string, content: Buffer): void {
  const file = path.join(STATIC_FOLDER, name);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, content);
  writeFileSync(`${file}.gz`, gzipSync(content));
  writeFileSync(`${file}.br`, brotliCompressSync(content, BROTLI));
}

add(
  'openapi.json',
  Buffer.from(`${JSON.stringify(JSON.parse(readFileSync(OPENAPI_FILE, 'utf8')))}\n`),
);
for (const name of SWAGGER_FILES)
  add(`docs/${name}`, readFileSync(require.resolve(`swagger-ui-dist/${name}`)));
for (const name of readdirSync(inPackage('dist', 'web')))
  add(
    name === 'index.html' ? name : `assets/${name}`,
    readFileSync(inPackage('dist', 'web', name)),
  );

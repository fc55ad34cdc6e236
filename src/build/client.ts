// Builds tilejudge/client from the document, for `import` and for `require`.
import { copyFileSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import {
  JSON_TYPE,
  listOperations,
  readDocument,
  TEXT_TYPE,
  type ApiDocument,
} from '../api/http/document';
import { FORMAT } from '../api/http/operation';
import { inPackage, OPENAPI_FILE } from '../paths';
import { node } from './run';

/** With the text form in it, every answer's type would be `Answer | string`. */
function withJsonOnly(document: ApiDocument): ApiDocument {
  for (const { operation } of listOperations(document)) {
    const { content = {} } = operation.responses[200];
    if (JSON_TYPE in content) delete content[TEXT_TYPE];
    delete operation.responses[304];
    operation.parameters = operation.parameters.filter(({ name }) => name !== FORMAT);
  }
  return document;
}

function buildClient(): void {
  writeFileSync(
    inPackage('src/generated/client.json'),
    JSON.stringify(withJsonOnly(readDocument(OPENAPI_FILE))),
  );
  node(
    'node_modules/openapi-typescript/bin/cli.js',
    'src/generated/client.json',
    '--output',
    'src/generated/schema.ts',
  );
  node('node_modules/typescript/bin/tsc', '--project', 'src/client', '--emitDeclarationOnly');
  copyFileSync(inPackage('dist/client/index.d.ts'), inPackage('dist/client/index.d.mts'));
  const entryPoints = [inPackage('src/client/index.ts')];
  buildSync({ entryPoints, format: 'esm', outfile: inPackage('dist/client/index.mjs') });
  buildSync({
    entryPoints,
    format: 'cjs',
    platform: 'node',
    outfile: inPackage('dist/client/index.js'),
  });
}

buildClient();

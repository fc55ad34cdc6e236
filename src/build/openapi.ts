import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { readDocument } from '../api/http/document';
import { inPackage, OPENAPI_FILE } from '../paths';
import { readConfig } from '../server/config';
import { startService } from '../server/service';
import { addExamples } from './examples';
import { polish } from './polish';

async function writeDocument(file: string): Promise<void> {
  const document = polish(readDocument(inPackage('src', 'generated', 'swagger.json')));
  // A data directory that does not exist, so that no example shows what this machine has imported.
  const config = readConfig({
    PORT: '0',
    TILEJUDGE_DATA_DIR: inPackage('dist', 'no-data'),
    TILEJUDGE_LOG_LEVEL: 'silent',
  });
  const service = await startService(config, { document });
  try {
    await addExamples(document, service.url);
  } finally {
    await service.close();
  }
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, `${JSON.stringify(document, null, 2)}\n`);
}

void writeDocument(process.argv.at(2) ?? OPENAPI_FILE);

import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { readDocument } from '../api/http/document';
import { inPackage, OPENAPI_FILE } from '../paths';
import { startService } from '../server/service';
import { addExamples } from './examples';
import { polish } from './polish';

async function writeDocument(file: string): Promise<void> {
  const document = polish(readDocument(inPackage('src', 'generated', 'swagger.json')));
  const service = await startService({ host: '127.0.0.1', port: 0 }, document);
  try {
    await addExamples(document, service.url);
  } finally {
    await service.close();
  }
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, `${JSON.stringify(document, null, 2)}\n`);
}

void writeDocument(process.argv.at(2) ?? OPENAPI_FILE);

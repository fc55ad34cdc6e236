// Writes the document from which the client's types are generated.
import { writeFileSync } from 'node:fs';
import { JSON_TYPE, TEXT_TYPE } from '../api/http/media-types';
import { FORMAT } from '../api/http/validate';
import { inPackage, OPENAPI_FILE } from '../paths';
import { listOperations, readDocument } from './document';

const document = readDocument(OPENAPI_FILE);
// With the text form in it, every answer's type would be `Answer | string`.
for (const { operation } of listOperations(document)) {
  const { content = {} } = operation.responses[200];
  if (JSON_TYPE in content) delete content[TEXT_TYPE];
  delete operation.responses[304];
  operation.parameters = operation.parameters.filter(({ name }) => name !== FORMAT);
}
writeFileSync(inPackage('src', 'generated', 'client.json'), JSON.stringify(document));

import { readDocument, schemaName } from '../../src/tools/document';
import { OPENAPI_FILE } from '../../src/paths';

export const document = readDocument(OPENAPI_FILE);

/** Follows a reference, also one that is wrapped in `allOf`. */
export const resolveSchema = (schema) =>
  schema.$ref
    ? resolveSchema(document.components.schemas[schemaName(schema)])
    : (schema.allOf?.map(resolveSchema)[0] ?? schema);

export const { checkAgainstDocument } = globalThis.requireOutside('./check-answer.js');

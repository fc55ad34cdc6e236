// Generates the client's types from the OpenAPI document.
import { writeFileSync } from 'node:fs';
import openapiTS, { astToString, type OpenAPI3 } from 'openapi-typescript';
import ts from 'typescript';
import { JSON_TYPE, TEXT_TYPE } from '../api/http/media-types';
import { FORMAT } from '../api/http/validate';
import { inPackage, OPENAPI_FILE } from '../paths';
import { listOperations, readDocument } from './document';

/**
 * Matches the response fields whose possible values are listed in their descriptions. The OpenAPI
 * document has no `enum` for these fields, since a client generated from an `enum` would fail on a
 * value that a later release adds.
 */
const CODE_FIELD =
  /^#\/components\/schemas\/\w+\/(?:code|status|type|kind|reason|ending|challenge|challengePoints|goingOut|partOfSpeech)$/;

/**
 * Builds the type `'a' | 'b' | (string & {})`, which accepts any string while an editor still
 * suggests the known values.
 */
function openUnion(values: readonly string[]): ts.TypeNode {
  const { factory, SyntaxKind } = ts;
  return factory.createUnionTypeNode([
    ...values.map((value) => factory.createLiteralTypeNode(factory.createStringLiteral(value))),
    factory.createIntersectionTypeNode([
      factory.createKeywordTypeNode(SyntaxKind.StringKeyword),
      factory.createTypeLiteralNode([]),
    ]),
  ]);
}

const document = readDocument(OPENAPI_FILE);
// The plain-text form of each answer is removed, or every answer's type would be `Answer | string`.
for (const { operation } of listOperations(document)) {
  const { content = {} } = operation.responses[200];
  if (JSON_TYPE in content) delete content[TEXT_TYPE];
  delete operation.responses[304];
  operation.parameters = operation.parameters.filter(({ name }) => name !== FORMAT);
}
void openapiTS(document as unknown as OpenAPI3, {
  transform: ({ type, description = '', ...schema }, { path = '' }) => {
    const values = [...new Set(description.match(/(?<=`)[a-z][a-z-]*(?=`)/g))];
    const isCode = CODE_FIELD.test(path) && type === 'string' && !('enum' in schema);
    return isCode && values.length > 1 ? openUnion(values) : undefined;
  },
}).then((types) => writeFileSync(inPackage('src', 'generated', 'schema.ts'), astToString(types)));

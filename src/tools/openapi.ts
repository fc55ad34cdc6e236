// Writes openapi/openapi.json. Each example response comes from a running service, so a broken
// example fails the build.
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import games, { GAMES } from '../api/games/examples';
import { JSON_TYPE, SVG_TYPE } from '../api/http/media-types';
import moves from '../api/moves/examples';
import rulings from '../api/rulings/examples';
import words from '../api/words/examples';
import { unpackGame } from '../notation/game-envelope';
import { inPackage, OPENAPI_FILE } from '../paths';
import { readConfig } from '../server/config';
import { startService } from '../server/service';
import { listOperations, readDocument, type ApiDocument } from './document';
import { postprocessSpec } from './postprocess-spec';

type Fields = Readonly<Record<string, unknown>>;

const EXAMPLES: Readonly<Record<string, Fields | string | undefined>> = {
  ...words,
  ...moves,
  ...rulings,
  ...games,
};

async function addExamples(document: ApiDocument, origin: string): Promise<void> {
  for (const { path, method, operation } of listOperations(document)) {
    const example = EXAMPLES[path] ?? {};
    const content = Object.values(operation.requestBody?.content ?? {}).at(0);
    const url = new URL(path, origin);
    if (content) content.example = example;
    for (const parameter of content ? [] : operation.parameters) {
      const given = (example as Fields)[parameter.name];
      // A query gives a list of objects as JSON.
      const isJson = typeof given === 'object' && parameter.schema.type === 'string';
      const value = (parameter.example = isJson ? JSON.stringify(given) : given) as
        string | undefined;
      if (value === undefined) continue;
      if (parameter.in === 'query') url.searchParams.set(parameter.name, value);
      else url.pathname = path.replace(`{${parameter.name}}`, value);
    }
    const body = content && (typeof example === 'string' ? example : JSON.stringify(example));
    for (const [accept, answer] of Object.entries(operation.responses[200].content ?? {})) {
      const response = await fetch(url, { method, headers: { accept }, body });
      const text = await response.text();
      if (!response.ok) throw new Error(`The example of ${operation.operationId} fails: ${text}`);
      answer.example = accept === JSON_TYPE ? JSON.parse(text, withFixedGame) : text;
      // The metrics differ on every run and a picture is long, so only their first lines are kept.
      if (path === '/metrics' || accept === SVG_TYPE)
        answer.example = `${text.split('\n', 2).join('\n')}\n…`;
    }
  }
}

/**
 * A `JSON.parse` reviver that replaces each packed game in a response with the equal game from
 * `GAMES`, so that the document does not depend on the version of zlib that packed the game.
 */
function withFixedGame(key: string, value: string): unknown {
  if (key !== 'game') return value;
  const fixed = Object.values(GAMES).find((game) =>
    isDeepStrictEqual(unpackGame(game), unpackGame(value)),
  );
  if (fixed) return fixed;
  throw new Error(`An example gives a new game. Put it in src/api/games/examples.ts: ${value}`);
}

async function writeDocument(): Promise<void> {
  const document = postprocessSpec(readDocument(inPackage('src', 'generated', 'swagger.json')));
  // A data directory that does not exist, so that no example shows what this machine has imported.
  const settings = {
    TILEJUDGE_DATA_DIR: inPackage('dist', 'no-data'),
    TILEJUDGE_LOG_LEVEL: 'silent',
  };
  const service = await startService(readConfig({ PORT: '0', ...settings }));
  await addExamples(document, service.url).finally(() => service.close());
  mkdirSync(path.dirname(OPENAPI_FILE), { recursive: true });
  writeFileSync(OPENAPI_FILE, `${JSON.stringify(document, null, 2)}\n`);
}

void writeDocument();

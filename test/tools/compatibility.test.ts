import { inPackage } from '../../src/paths';
import { readDocument } from '../../src/tools/document';
import { findBreaks } from '../support/compatibility';
import { document } from '../support/contract';

test('a client of the released document still works', () => {
  // The service still reads that body. The document leaves it out so that generators send a record as text.
  expect(findBreaks(readDocument(inPackage('openapi', 'released.json')), document)).toEqual([
    'POST /v1/games/review body as application/json: is gone',
  ]);
});

function breaksAfter(change) {
  const changed = JSON.parse(JSON.stringify(document));
  change(changed.paths, changed.components.schemas);
  return findBreaks(document, changed);
}

const lookUp = (paths) => paths['/v1/words/{word}'].get;

test.each([
  ['removing a route', (paths) => delete paths['/v1/rules']],
  ['removing a method', (paths) => delete paths['/v1/moves/score'].get],
  ['renaming an operation', (paths) => (lookUp(paths).operationId = 'getWord')],
  ['removing a parameter', (paths) => lookUp(paths).parameters.splice(1, 1)],
  ['requiring a parameter', (paths) => (lookUp(paths).parameters[1].required = true)],
  ['removing the text form', (paths) => delete lookUp(paths).responses[200].content['text/plain']],
  [
    'removing an optional field of an answer',
    (_, { WordRuling }) => delete WordRuling.properties.reason,
  ],
  ['no longer promising a field', (_, { WordRuling }) => WordRuling.required.pop()],
  ['changing a type', (_, { TileScore }) => (TileScore.properties.points.type = 'string')],
  [
    'removing a field of a request',
    (_, { MoveScoreRequest }) => delete MoveScoreRequest.properties.rack,
  ],
  [
    'requiring a field of a request',
    (_, { MoveScoreRequest }) => (MoveScoreRequest.required = ['rack']),
  ],
  [
    'lowering a limit',
    (_, { WordChecksRequest }) => (WordChecksRequest.properties.words.maxItems = 10),
  ],
  ['removing a choice', (_, { HouseRules }) => HouseRules.properties.challenge.enum.pop()],
  ['dropping a code', (_, { Violation }) => (Violation.properties.code.description = '`gap`')],
])('%s is a break', (_, change) => {
  expect(breaksAfter(change)).not.toEqual([]);
});

test.each([
  ['nothing', () => undefined],
  [
    'a new route',
    (paths) =>
      (paths['/v1/more'] = { get: { ...paths['/v1/rules'].get, operationId: 'listMore' } }),
  ],
  [
    'a new optional parameter',
    (paths) =>
      lookUp(paths).parameters.unshift({ in: 'query', name: 'more', schema: { type: 'string' } }),
  ],
  [
    'a new optional field of a request',
    (_, { MoveScoreRequest }) => (MoveScoreRequest.properties.more = { type: 'string' }),
  ],
  [
    'a new field of an answer',
    (_, { WordRuling }) => {
      WordRuling.properties.more = { type: 'string' };
      WordRuling.required.push('more');
    },
  ],
  [
    'a higher limit',
    (_, { WordChecksRequest }) => (WordChecksRequest.properties.words.maxItems = 20_000),
  ],
  ['a new choice', (_, { HouseRules }) => HouseRules.properties.challenge.enum.push('more')],
  [
    'new wording and examples',
    (paths) => {
      lookUp(paths).description = 'More.';
      delete lookUp(paths).responses[200].content['text/plain'].example;
    },
  ],
])('%s is no break', (_, change) => {
  expect(breaksAfter(change)).toEqual([]);
});

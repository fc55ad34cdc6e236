// Each route gets its example with some of its fields at their limits. The work that the request causes
// must stay within the cost that its jobs declared.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import fc from 'fast-check';
import { inPackage } from '../../../src/paths';
import { listOperations } from '../../../src/tools/document';
import { document, resolveSchema } from '../../support/contract';
import { SEED } from '../../support/fixtures';
import { useScratch } from '../../support/scratch';

/** About what a fast core runs in a millisecond of a tight loop. */
const BLOCKS_A_MS = 600_000;
/** Every request may do this much on the HTTP thread without declaring it. */
const FREE_MS = 1;
/** Node refuses a longer request line. */
const MAX_URL = 30_000;

const repeat = (length, item) => Array.from({ length }, (_, at) => item(at));
const letter = (at) => String.fromCharCode(65 + (at % 26));
const coined = (length) => (at) =>
  letter(at) + letter(at / 26) + letter(at / 676) + 'E'.repeat(length - 3);
const square = (at) => `${letter(at % 15)}${1 + (Math.floor(at / 15) % 15)}`;
const record = (turns) =>
  '#player1 a A\n#player2 b B\n>a: AEINRS? 8D RETAINs +64 64\n' +
  repeat(turns, (at) => (at % 2 ? '>a: DEIRS?? -  +0 64\n' : '>b: AEGLNOT -  +0 0\n')).join('');

/** By a field's name, the dearest legal values, given the field's limit in the document. */
const LARGEST = {
  word: () => ['RETAINERS'.repeat(111), 'MISCONSTRUCTOINS', 'ES'],
  words: (most) => [repeat(most, coined(7)), repeat(most, coined(26))],
  extraWords: (most) => [repeat(most, coined(15))],
  bannedWords: (most) => [repeat(most, coined(14))],
  letters: () => ['RETAINSLODGEUCMPB????', 'RETAINS????', 'RETAINSLO'],
  pattern: () => ['*', '*E*A*I*S*', '?'.repeat(8)],
  excludes: (most) => ['Q'.repeat(most)],
  onlyLetters: () => ['ABCDEFGHIJKLMNOPRSTUVWXYZ'],
  distinctLetters: () => [7],
  vowels: () => [3],
  doubled: () => [false],
  baseForms: () => [true],
  countBy: (_, schema) => schema.enum,
  notAt: (most) => [repeat(most, (at) => `${1 + (at % 15)}Q`)],
  guesses: (most) => [
    repeat(most, () => 'QAJAQ:.....'),
    [repeat(most, () => 'QAJAQ:.....').join(';')],
  ],
  include: (_, { items }) => [resolveSchema(items).enum],
  groupBy: (_, schema) => schema.enum,
  sort: (_, schema) => schema.enum,
  level: (_, schema) => schema.enum,
  computer: (_, schema) => schema.enum,
  limit: (most) => [most],
  offset: (most) => [most, 50_000],
  count: () => [true],
  common: () => [true],
  rack: () => ['AEINRST', 'AEINRS?', 'AEIRS??', 'BDQUX??', 'AEIRS two blanks'],
  played: (most) => [['8H CAT', ...repeat(most - 1, () => 'pass')]],
  onBoard: (most) => [repeat(most, () => '8H CAT')],
  covering: (most) => [repeat(most, () => 'H9')],
  avoiding: (most) => [repeat(most, (at) => square(at % 15))],
  moves: (most) => [['8H CAT', ...repeat(most - 1, () => 'pass')], repeat(most, () => 'K8 SQUIZ')],
  seed: (most) => ['s'.repeat(most)],
  rollouts: (most) => [most],
  plies: (most) => [most],
  variant: () => ['super'],
  record: () => [record(10), record(1998), record(2) + '#note a\n'.repeat(100_000)],
};
/** A search may use all of its time limit, so the test sets a short one. */
const SHORT = { milliseconds: 20 };
const BOARDS = ['board', 'onBoard', 'played'];

/** The example's fields, and the schema of every field, wherever in the request the field goes. */
function fieldsOf({ parameters = [], requestBody }) {
  const [body] = Object.values(requestBody?.content ?? {});
  const schemas = Object.fromEntries(parameters.map(({ name, schema }) => [name, schema]));
  const example = Object.fromEntries(
    parameters.flatMap(({ name, example }) => (example === undefined ? [] : [[name, example]])),
  );
  if (typeof body?.example === 'string')
    return { schemas: { ...schemas, record: {} }, example: { ...example, record: body.example } };
  const { houseRules, ...own } = body ? resolveSchema(body.schema).properties : {};
  return {
    schemas: { ...schemas, ...own, ...(houseRules && resolveSchema(houseRules).properties) },
    example: { ...example, ...body?.example },
  };
}

function largestFields(schemas) {
  const choices = Object.entries(schemas).flatMap(([name, given]) => {
    const schema = resolveSchema(given);
    const values = LARGEST[name]?.(schema.maxItems ?? schema.maxLength ?? schema.maximum, schema);
    return values ? [[name, fc.constantFrom(...values)]] : [];
  });
  return fc.noBias(fc.record(Object.fromEntries(choices), { requiredKeys: [] }));
}

function toRequest(method, path, { word = '', record, ...fields }) {
  const target = path.replace('{word}', word);
  if (method === 'get' || record)
    return [`${target}?${new URLSearchParams(fields)}`, { method, body: record }];
  const { extraWords, bannedWords, ...rest } = fields;
  if (extraWords || bannedWords) rest.houseRules = { extraWords, bannedWords };
  return [target, { method, body: JSON.stringify(rest) }];
}

const scratch = useScratch();
let counter, url;
const takeCount = async () => (await once(counter.send('take') && counter, 'message'))[0];
beforeAll(async () => {
  const env = { PORT: '0', TILEJUDGE_DATA_DIR: scratch(), TILEJUDGE_LOG_LEVEL: 'silent' };
  counter = fork(inPackage('test', 'support', 'work-counter.mjs'), { env, execArgv: [] });
  [url] = await once(counter, 'message');
  await takeCount();
});
afterAll(() => counter.disconnect());

test.each(listOperations(document))(
  '$method $path does no more work than it declares',
  async ({ method, path, operation }) => {
    const { schemas, example } = fieldsOf(operation);
    let answered = 0;
    const holds = async (largest) => {
      const fields = { ...example, ...('milliseconds' in schemas && SHORT) };
      if (BOARDS.some((name) => name in largest)) for (const name of BOARDS) delete fields[name];
      // The computer's turn takes the place of the example's move, and only that turn has a time limit.
      if ('computer' in schemas) delete fields['computer' in largest ? 'move' : 'milliseconds'];
      const [target, options] = toRequest(method, path, { ...fields, ...largest });
      if (target.length > MAX_URL) return;
      const response = await fetch(url + target, options);
      await response.text();
      const { blocks, declaredMs } = await takeCount();
      expect(response.status).toBeLessThan(500);
      expect(blocks).toBeGreaterThan(0);
      expect(blocks / BLOCKS_A_MS).toBeLessThanOrEqual(FREE_MS + declaredMs);
      if (response.ok) answered++;
    };
    // Fields that clash are refused early, so each largest value is also sent alone.
    const mixes = fc.sample(largestFields(schemas), { seed: SEED, numRuns: 12 });
    const alone = new Map(
      mixes.flatMap(Object.entries).map(([name, value]) => [`${name}=${value}`, { [name]: value }]),
    );
    await fc.assert(fc.asyncProperty(largestFields(schemas), holds), {
      seed: SEED,
      numRuns: 1 + alone.size + 12,
      examples: [{}, ...alone.values()].map((fields) => [fields]),
      endOnFailure: true,
    });
    expect(answered).toBeGreaterThan(0);
  },
);

import { listOperations } from '../../../src/tools/document';
import { useApi, useStoppedClock } from '../../support/api';
import { document, resolveSchema } from '../../support/contract';

const api = useApi();
useStoppedClock();

const optionalIn = ({ properties = {}, required = [] }) =>
  Object.keys(properties).filter((name) => !required.includes(name));
const asText = (value) =>
  [value].flat().some((item) => typeof item === 'object') ? JSON.stringify(value) : `${value}`;
const encode = (fields) =>
  `${new URLSearchParams(Object.entries(fields).map(([name, value]) => [name, asText(value)]))}`;

/** An operation's example as a query and a form, with the optional fields of each. */
function exampleOf({ parameters, requestBody }) {
  const inQuery = parameters.filter((one) => one.in === 'query');
  const given = inQuery.filter(({ example }) => example !== undefined);
  const { schema, example } = Object.values(requestBody?.content ?? {})[0] ?? {};
  const body = resolveSchema(schema ?? {});
  const houseRules = body.properties?.houseRules;
  const inBody = [
    ...optionalIn(body),
    ...(houseRules ? optionalIn(resolveSchema(houseRules)) : []),
  ];
  return {
    fields: {
      query: Object.fromEntries(given.map(({ name, example }) => [name, example])),
      form: example,
    },
    optional: {
      // A POST takes the fields of its body in its query too.
      query: [...inQuery.filter(({ required }) => !required).map(({ name }) => name), ...inBody],
      form: inBody,
    },
  };
}

/** Without these an answer is random, or takes its full time. */
const STEADYING = {
  chooseMove: { seed: '1' },
  startGame: { seed: '1' },
  settleOverdraw: { seed: '1' },
  simulateMoves: { seed: '1', rollouts: 6 },
};

const operations = listOperations(document).filter(
  ({ operation }) => operation.requestBody || operation.parameters.length > 0,
);

test.each(operations)(
  '$method $path reads each optional field that is empty as left out',
  async ({ method, path, operation }) => {
    const { fields, optional } = exampleOf(operation);
    const steadying = STEADYING[operation.operationId];
    if (steadying) fields.form = { ...fields.form, ...steadying };
    const route = path.replace('{word}', operation.parameters[0]?.example);
    const ask = async ({ query, form }) => {
      const body = typeof form === 'object' ? encode(form) : form;
      const {
        status,
        text,
        body: read,
      } = await api.send(method, `${route}?${encode(query)}`, body);
      return { status, answer: text ?? `${read}` };
    };
    const usual = await ask(fields);
    expect(usual.status).toBe(200);

    for (const place of ['query', 'form'])
      for (const name of optional[place]) {
        if (steadying?.[name]) continue;
        const without = structuredClone(fields);
        const isInExample = [without.query, without.form].some(
          (part) => part?.[name] !== undefined,
        );
        if (isInExample) for (const part of [without.query, without.form]) delete part?.[name];
        const empty = { ...without, [place]: { ...without[place], [name]: '' } };
        expect({ place, name, ...(await ask(empty)) }).toEqual({
          place,
          name,
          ...(isInExample ? await ask(without) : usual),
        });
      }
  },
);

test('an empty rack means that the player has no tiles, and another empty part is left out', async () => {
  const expected = await api.ask('/v1/endgame/tally', {
    players: [
      { name: 'Ann', score: 380, rack: '' },
      { name: 'Bo', score: 395, rack: 'QI' },
    ],
  });
  expect(expected.winners).toEqual(['Ann']);
  const form =
    'players[0][name]=Ann&players[0][score]=380&players[0][rack]=&players[0][secondsUsed]=&' +
    'players[1][name]=Bo&players[1][score]=395&players[1][rack]=QI';
  expect(await api.ask('/v1/endgame/tally', form)).toEqual(expected);
  expect(await api.read(`/v1/endgame/tally?${form}`)).toEqual(expected);
});

test('an empty item of racks keeps its place', async () => {
  const sheet = { players: ['Ann', 'Bo'], moves: ['8H CAT'] };
  const expected = await api.ask('/v1/games/sheet', { ...sheet, racks: ['', 'QI'] });
  for (const racks of ['racks=,QI', 'racks=&racks=QI'])
    expect(await api.read(`/v1/games/sheet?${encode(sheet)}&${racks}`)).toEqual(expected);
});

test('a bare flag is true', async () => {
  const find = (flag) => api.read(`/v1/words?pattern=q??&${flag}`);
  expect(await find('common')).toEqual(await find('common=true'));
  expect(await find('common')).not.toEqual(await find('common='));
});

test('an empty tieBreak does not change who wins', async () => {
  // Both end on 390, and Bo led before the racks were counted.
  const players = [
    { name: 'Ann', score: 380, rack: '' },
    { name: 'Bo', score: 400, rack: 'Q' },
  ];
  const winners = async (more) =>
    (await api.ask('/v1/endgame/tally', `${encode({ players })}&${more}`)).winners;
  expect(await winners('tieBreak=')).toEqual(['Bo']);
  const [tied, broken] = [['Ann', 'Bo'], ['Bo']];
  const underNaspa = (more) => winners(`rules=naspa&${more}`);
  // Under these rules Ann gains twice the rack, and both end on 400.
  expect(await underNaspa('')).toEqual(tied);
  expect(await underNaspa('tieBreak=')).toEqual(tied);
  expect(await underNaspa('tieBreak=true')).toEqual(broken);
});

import { encode } from 'iconv-lite';
import { expectProblem, useApi } from '../../support/api';

const api = useApi();

// ŻÓŁW: (5 + 5 + 3 + 1) × 2 = 28. MĄŻ, down to its Ż: 2 + 5 + 5 = 12.
const POLISH =
  '#player1 a A\n#player2 b B\n#lexicon OSPS49\n>a: ŁÓWŻ 8H ŻÓŁW +28 28\n>b: ĄM H6 MĄ. +12 12\n';
const saying = (encoding, text = POLISH) => `#character-encoding ${encoding}\n${text}`;
const send = (bytes, charset?) =>
  api.post('/v1/games/audit', bytes, {
    'Content-Type': `text/plain${charset ? `; charset=${charset}` : ''}`,
  });
const withStrayByte = (text) =>
  Buffer.concat([Buffer.from(text), Buffer.from('#note café au lait\n', 'latin1')]);

test.each([
  ['its own line', encode(saying('windows-1250'), 'cp1250'), undefined],
  ['its own line, as Quackle spells it', encode(saying('ISO8859-2'), 'latin2'), undefined],
  ['the charset', encode(POLISH, 'cp1250'), 'windows-1250'],
  ['its own line, against a wrong charset', encode(saying('CP1250'), 'cp1250'), 'utf-8'],
  ['the charset, against a wrong line', encode(saying('UTF-8'), 'cp1250'), 'windows-1250'],
  ['its bytes, against a wrong line', Buffer.from(saying('ISO8859-6')), undefined],
])('a record is read in the encoding of %s', async (_, bytes, charset) => {
  expect((await send(bytes, charset)).body).toMatchObject({
    discrepancies: [],
    turns: [{ move: '8H ŻÓŁW' }, { move: 'H6 MĄŻ' }],
  });
});

test.each([
  ['is not named', encode(POLISH, 'cp1250')],
  ['is wrongly named', encode(saying('ISO-8859-2'), 'cp1250')],
  ['a stray byte hides', withStrayByte(saying('UTF-8'))],
  ['has lost its byte-order mark', encode(POLISH, 'utf-16le')],
])('an encoding that %s is given as the cause', async (_, bytes) => {
  expectProblem(await send(bytes), 400, 'body', 'its text encoding is wrong');
});

test('names in Latin-1 are read although the record says UTF-8', async () => {
  const record = saying('UTF-8', '#player1 zoé Zoé\n#player2 b B\n>zoé: DGO 8H DOG +10 10\n');
  expect((await send(Buffer.from(record, 'latin1'))).body.players[0].name).toBe('Zoé');
});

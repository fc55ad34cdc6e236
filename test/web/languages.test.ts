// Typing in other languages, and each task's own choice of one.
import { writeLexicon } from '../../src/lexicon/write';
import { lexiconFile } from '../../src/paths';
import { useApi } from '../support/api';
import {
  chooseFile,
  DESKTOP,
  expectAccessible,
  press,
  reload,
  sees,
  squares,
  useBrowser,
} from '../support/browser';
import { boardWithRows, variants } from '../support/fixtures';

const LISTS = {
  fr: ['french', 'jouée joue fête cœur naïf'],
  es: ['spanish', 'noche chorro año café ocho'],
  pl: ['polish', 'żółw łoś kot'],
  de: ['german', 'straße'],
  ca: ['catalan', 'cel·la quan'],
};

const api = useApi({}, (dataDir) => {
  for (const [id, [variant, words]] of Object.entries(LISTS)) {
    const { alphabet, language } = variants.get(variant);
    const spelled = words.split(' ').map((word) => alphabet.fold(word));
    writeLexicon(lexiconFile(dataDir, id), {
      name: `A ${language} list`,
      alphabet,
      variant,
      language,
      words: spelled,
    });
  }
});
const open = useBrowser(api);
const REFUSALS = /status of 4\d\d/;
const tab = (page, name) => page.getByRole('link', { name, exact: true }).click();
const laid = (page) => page.locator('#board-grid .fresh > span').allTextContents();

async function openBoard(query, square = 'H8') {
  const page = await open(`/#board?${query}`, { ...DESKTOP, expected: REFUSALS });
  await page.locator(`#board-grid-${square}`).click();
  return page;
}

/** How a character with an accent reaches a page. `keys` is Chromium's own input, as a real keyboard gives it. */
const ACCENTS = {
  'a key of its own': (keys, text) =>
    keys.send('Input.dispatchKeyEvent', { type: 'keyDown', key: text, text }),
  'a dead key, as on Windows': async (keys, text) => {
    await keys.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Dead' });
    await keys.send('Input.dispatchKeyEvent', { type: 'keyDown', key: text, text });
  },
  'a dead key, as on a Mac': async (keys, text) => {
    await keys.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Dead' });
    await keys.send('Input.imeSetComposition', { text: '´', selectionStart: 1, selectionEnd: 1 });
    await keys.send('Input.insertText', { text });
  },
  AltGr: (keys, text) =>
    keys.send('Input.dispatchKeyEvent', { type: 'keyDown', key: text, text, modifiers: 3 }),
  'a letter and then its accent': async (keys, text) => {
    for (const part of text.normalize('NFD')) await keys.send('Input.insertText', { text: part });
  },
};

describe.each(Object.entries(ACCENTS))('with %s', (_, typeAccented) => {
  test.each([
    ['french', 'jouée', 'J O U E E'],
    ['spanish', 'año', 'A Ñ O'],
    ['polish', 'żółw', 'Ż Ó Ł W'],
  ])('in %s, %s is laid whole', async (variant, word, tiles) => {
    const page = await openBoard(`variant=${variant}`);
    const keys = await page.context().newCDPSession(page);
    for (const letter of word)
      await (letter > 'z' ? typeAccented(keys, letter) : page.keyboard.press(letter));
    await sees(page, '#board-verdict', `8H ${tiles.replaceAll(' ', '')} is legal`);
    expect(await laid(page)).toEqual(tiles.split(' '));
  });
});

test.each([
  ['french', 'cœur'],
  ['french', 'NAÏF'],
  ['spanish', 'Chorro'],
  ['spanish', 'café'],
  ['german', 'straße'],
  ['catalan', 'cel·la'],
  ['catalan', 'quan'],
])('in %s, %s is laid as the service spells it', async (variant, word) => {
  const page = await openBoard(`variant=${variant}`);
  await page.keyboard.type(word);
  const { tiles, score } = await api.ask('/v1/moves/check', {
    move: `8H ${word}`,
    variant,
    lowercase: 'tile',
  });
  await sees(page, '#board-verdict', `is legal and scores ${score}`);
  expect(await laid(page)).toEqual(tiles.map(({ letter }) => letter.replace(/[[\]]/g, '')));
  expect(await page.locator('main').innerText()).not.toContain('[');
});

test.each([
  ['classic', 'café', 'É'],
  ['classic', "can't", "'"],
  ['spanish', 'ocko', 'K'],
  ['polish', 'köt', 'Ö'],
  ['catalan', 'qan', 'Q'],
])(
  'in %s, %s is not called legal without the letter that is no tile',
  async (variant, word, letter) => {
    const page = await openBoard(`variant=${variant}`);
    await page.keyboard.type(word);
    await sees(page, '#board-answer-error', `"${letter}" is not a tile`);
    expect(await laid(page)).toHaveLength(word.length);
  },
);

test.each([
  ['noche', 'H6', ['H6', 'H7', 'H9']],
  ['noe', 'H6', ['H6', 'H7', 'H9']],
])('%s typed through a CH that is down lays no second one', async (keys, square, fresh) => {
  const page = await openBoard(`variant=spanish&board=${boardWithRows({ 8: '6O[CH]O6' })}`, square);
  await page.keyboard.type(` ${keys}`);
  await sees(page, '#board-verdict', 'H6 NOCHE is legal');
  expect(await squares(page, 'fresh')).toEqual(fresh);
});

test('a blank can stand for a tile of two letters', async () => {
  const page = await openBoard('variant=spanish');
  await page.keyboard.type('oc?ho');
  await sees(page, '#board-verdict', '8H OchO is legal and scores 4');
});

test('found words and their meanings have no brackets', async () => {
  const page = await open('/#finder?variant=spanish&pattern=*');
  await page.getByRole('button', { name: /^CHORRO/ }).click();
  await sees(page, '#finder-meaning', 'no definition');
  expect(await page.locator('main').innerText()).not.toContain('[');
  await expectAccessible(page);
});

describe("no task's choice changes another's result", () => {
  const POLISH = '#lexicon OSPS49\n#tile-distribution polish\n>a: ŁOŚ 8H ŁOŚ +18 18\n';
  // Q is worth 10 in English, which wins it for Player 1. Polish has no Q.
  const TALLY = 'score1=100&score2=115&left2=Q&tallied=yes';

  test("a record keeps its language and a tally its own, even from a tally's link", async () => {
    const page = await open(`/#game?${TALLY}&lexicon=sowpods&variant=classic`);
    await chooseFile(page, POLISH);
    await sees(page, '#audit-summary', /No faults found[^]*By A Polish list/);
    await reload(page);
    await sees(page, '#audit-summary', 'By A Polish list');
    await sees(page, '#pad-result', '1. Player 1: 110');
    const languages = await page
      .getByLabel('Language')
      .evaluateAll((all) => all.map(({ value }) => value));
    expect(languages).toEqual(['English', 'Polish']);
  });

  test('a language chosen in one tab reaches only the tabs that are still empty', async () => {
    const page = await open(`/#word?word=joue&move=8H+QI&${TALLY}`);
    await page.getByLabel('Language').selectOption('French');
    await sees(page, 'article', 'JOUE is good');
    await reload(page);
    await tab(page, 'Board');
    await sees(page, '#board-answer', /8H QI is legal and scores 22[^]*SOWPODS/);
    await tab(page, 'Game');
    await sees(page, '#pad-result', '1. Player 1: 110');
    await tab(page, 'Finder');
    expect(await page.getByLabel('Word list').inputValue()).toBe('fr');
  });

  test('a link that is opened replaces only its own work', async () => {
    const page = await open('/#board?move=8H+QI');
    await sees(page, '#board-verdict', 'is legal');
    await page.goto(`${api.url()}/#finder?letters=jouee&lexicon=fr&variant=french`);
    await sees(page, '.words', 'JOUEE');
    await tab(page, 'Board');
    await sees(page, '#board-answer', /scores 22[^]*SOWPODS/);
  });
});

test('a return to a language brings back its word list and board', async () => {
  const page = await open('/#board?lexicon=twl06&variant=wwf');
  await page.getByLabel('Language').selectOption('French');
  await sees(page, '#board-ruling', 'By A French list');
  await page.getByLabel('Language').selectOption('English');
  await sees(page, '#board-ruling', 'By TWL06');
  expect(await page.getByLabel('Board and tiles').inputValue()).toBe('wwf');
  await press(page, 'Undo');
  await sees(page, '#board-ruling', 'By A French list');
});

test.each([
  ['lex FRA24;', '7WOK5', 'W10', 'French'],
  ['ld french;', '7WOK5', 'W10', 'French'],
  ['lex FRA24; ld french;', '7WOK5', 'W10', 'French'],
  ['lex FISE2;', '7[CH]O[RR]O4', 'CH5', 'Spanish'],
])(
  'a pasted line with "%s" gets its own tiles, and a list in their language',
  async (names, row, tile, language) => {
    const page = await open('/#board', { expected: REFUSALS });
    await page.getByText('Paste a board').click();
    await page.getByLabel('Rows, a CGP line').fill(`${boardWithRows({ 8: row })} / 0/0 0 ${names}`);
    await sees(page, '#board-grid-H8', tile);
    await sees(page, '#board-ruling', `By A ${language} list`);
  },
);

test('the score pad scores with the tiles of its language', async () => {
  const page = await open('/#game?variant=spanish');
  await press(page, 'Score a word');
  await page.getByLabel('The word played').fill('chorro');
  // CH5 + O1 + RR8 + O1
  await press(page, 'Add 15', 'Challenge', 'Judge');
  await sees(page, '#pad-status', 'CHORRO is in A Spanish list');
  expect(await page.locator('main').innerText()).not.toContain('[');
});

import { useApi } from '../support/api';
import {
  expectAccessible,
  expectInView,
  press,
  reload,
  sees,
  useBrowser,
} from '../support/browser';

const api = useApi();
const open = useBrowser(api);
const wordsOn = (page) =>
  page.locator('.words button').evaluateAll((all) => all.map(({ value }) => value));

test('a long list says how much of it is shown, goes on to its end, and asks only for what is new', async () => {
  const { total } = await api.read('/v1/words', {
    letters: 'RETAIN??',
    offensiveWords: 'hide',
    limit: 0,
  });
  expect(total).toBeGreaterThan(10_000);
  const page = await open('/#finder?letters=retain??&pages=20');
  await sees(page, '#finder-shown', `6,000 of ${total.toLocaleString('en')}`);
  const offsets = [];
  await page.route('**/v1/words?*', (route) => {
    offsets.push(new URL(route.request().url()).searchParams.get('offset'));
    return route.continue();
  });
  await page.locator('#finder-more').click();
  await sees(page, '#finder-shown', '6,300 of');
  expect([offsets, new Set(await wordsOn(page)).size]).toEqual([['6000'], 6300]);

  const short = await open('/#finder?letters=retains');
  await press(short, 'Show more');
  await short.locator('#finder-more').waitFor({ state: 'detached' });
  expect((await wordsOn(short)).length).toBe(
    (await api.read('/v1/words', { letters: 'RETAINS', offensiveWords: 'hide' })).total,
  );
});

test('on a phone, the results and their link stay in view under open filters, which one press clears', async () => {
  const page = await open('/#finder?letters=retains&startsWith=s&minLength=7');
  await press(page, 'Filters');
  for (const text of ['Link to this search', 'STAINER']) await expectInView(page, text);
  await expectAccessible(page);
  await press(page, 'Clear filters');
  await sees(page, '.words', 'RETAINS');
  expect(await page.getByLabel('Starts with').inputValue()).toBe('');
});

test('a found word opens its meaning, and leaves the Word tab as it was', async () => {
  const page = await open('/#finder?letters=zebra&word=qi');
  await page.getByRole('button', { name: /^ZEBRA/ }).click();
  await expectInView(page, /striped/);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Word', exact: true }).click();
  await sees(page, 'article', 'QI is good');
});

test('Wordle rows are coloured by taps', async () => {
  const page = await open('/#finder', { colorScheme: 'dark' });
  const add = async (word) => {
    await page.getByLabel('A word that you tried').fill(word);
    await page.keyboard.press('Enter');
  };
  const tap = (row, letter) =>
    page
      .getByRole('group', { name: `Row ${row}` })
      .getByLabel(`letter ${letter}`)
      .click();
  await press(page, 'Wordle');
  await add('speed');
  await add('cat');
  await sees(page, '#finder-guess-error', '5 letters');
  await add('crane');
  // What READY gives: SPEED --y-y, and CRANE -yg-y.
  for (const [row, letter] of [
    [1, 3],
    [1, 5],
    [2, 2],
    [2, 3],
    [2, 3],
    [2, 5],
  ])
    await tap(row, letter);
  await sees(page, '#finder-count', /^3 words/);
  expect((await wordsOn(page))[0]).toBe('READY');
  await expectAccessible(page);
  await press(page, 'Remove SPEED');
  expect(page.url()).toContain('guesses=CRANE%3A-yg-y');
});

test.each([
  ['finder?letters=shit&match=all', '#finder-result', 'THIS'],
  ['board?rack=FUCKVVW&plays=score', '#board-plays', '·|no play'],
  ['word?word=this', '#word-result', 'HITS'],
])('#%s leaves out offensive words until they are asked for', async (address, results, usual) => {
  const page = await open(`/#${address}`);
  await sees(page, results, new RegExp(usual));
  expect(await page.locator(results).innerText()).not.toMatch(/SHIT|FUCK/);
  await page.getByLabel('Show offensive words').check();
  await sees(page, results, /SHIT|FUCK/);
});

test('a word is scored by tapping its tiles, and a new word starts plain', async () => {
  const page = await open('/#word?word=quizzes', { expected: /status of 422/ });
  const tap = async (name, times = 1) => {
    for (let count = 0; count < times; count++) await page.getByRole('button', { name }).click();
  };
  await sees(page, '#word-points', 'would use 2 Z tiles');
  await tap('Z, tile 5, is a blank');
  await sees(page, '#word-points', /^24 points/);
  await tap('Z, tile 4:');
  await tap('Q, tile 1:', 4);
  await page.getByLabel('It uses a whole rack').check();
  // (10 + 1 + 1 + 10×2 + 0 + 1 + 1) × 3 + 50
  await sees(page, '#word-points', /^152 points/);
  await expectAccessible(page);
  await sees(
    await open(await page.locator('#word-link').getAttribute('href')),
    '#word-points',
    /^152 points/,
  );
  await page.getByLabel('Word', { exact: true }).fill('quiz');
  await sees(page, '#word-points', /^22 points/);
});

test('a link to more pages than load at once can still show more', async () => {
  const page = await open('/#finder?letters=RETAIN%3F%3F&pages=21');
  await sees(page, '#finder-shown', '6,000 of');
  await page.locator('#finder-more').click();
  await sees(page, '#finder-shown', '6,300 of');
});

test('the highest scores can come first', async () => {
  const page = await open('/#finder?letters=aeinrtx');
  await sees(page, '#finder-result h3', 'letters');
  await page.getByLabel('Order').selectOption('Highest scores first');
  await page.locator('#finder-result h3').first().waitFor({ state: 'detached' });
  const points = (await page.locator('.words small').allTextContents()).map(Number);
  expect([points[0] > points.at(-1), points]).toEqual([true, points.toSorted((a, b) => b - a)]);
});

test('letters from another search do not narrow a Wordle, and are there on a return', async () => {
  const page = await open('/#finder?letters=zzq&guesses=SPEED:--y-y,CRANE:-yg-y');
  await sees(page, '.words', 'READY');
  await press(page, 'Letters');
  await reload(page);
  expect(await page.getByLabel('Your letters').inputValue()).toBe('zzq');
});

test.each(['taco', 'spade'])(
  'the meanings of %s have no slur until that is asked for',
  async (word) => {
    const page = await open(`/#finder?pattern=${word}`);
    await page.locator('.words button').click();
    await sees(page, '#finder-details', 'Definitions');
    expect(await page.locator('#finder-details ul').innerText()).not.toMatch(
      /slur|offensive|descent|black person/i,
    );
  },
);

test('a Spelling Bee has its words of four letters or more, with a star on those that use every letter', async () => {
  const page = await open('/#finder');
  await press(page, 'Spelling Bee');
  await page.getByLabel('Centre letter').fill('z');
  await page.getByLabel('The other letters').fill('ebra');
  await sees(page, '.words', 'ZEBRA ★');
  await expectInView(page, 'ZEBRA');
  const words = await wordsOn(page);
  expect(words).toEqual(expect.arrayContaining(['BAZAAR', 'BREEZE', 'RAZE']));
  expect(words.filter((word) => !/^(?=.*Z)[ZEBRA]{4,}$/.test(word))).toEqual([]);
  expect(await page.getByText('BREEZE').innerText()).toBe('BREEZE');
  await expectAccessible(page);
});

test('the filters count vowels and different letters, and find double letters and base forms', async () => {
  const page = await open('/#finder?letters=bokost&minLength=4');
  const finds = async (word, lacks) => {
    await page.locator(`.words [value=${lacks}]`).waitFor({ state: 'detached' });
    await sees(page, '.words', word);
  };
  await sees(page, '.words', 'BOTS');
  await press(page, 'Filters');
  await page.getByLabel('Vowels').fill('2');
  await finds('KOTO', 'BOTS');
  await page.getByLabel('A double letter').check();
  await finds('BOOKS', 'KOTO');
  await page.getByLabel('Different letters').fill('4');
  await finds('BOOKS', 'BOOK');
  await page.getByLabel('No plurals').check();
  await finds('BOOST', 'BOOKS');
  await press(page, 'Filters');
  await sees(page, '#finder-applied', 'vowels 2, different letters 4, a double letter, no plurals');
});

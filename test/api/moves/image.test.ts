import { expectProblem, useApi } from '../../support/api';
import { variants } from '../../support/fixtures';

const api = useApi();
const draw = async (query) => String((await api.get('/v1/boards/image', query)).body);
const count = (svg, text) => svg.split(text).length - 1;

test.each([...variants.values()])(
  'an empty $id board has its coordinates and premiums',
  async ({ id, layout, width, height, centre }) => {
    const svg = await draw({ variant: id });
    const shown = layout
      .with(centre.row, [...layout[centre.row]].with(centre.column, '*').join(''))
      .join('');
    for (const [symbol, label] of Object.entries({
      d: '2L',
      t: '3L',
      q: '4L',
      D: '2W',
      T: '3W',
      Q: '4W',
    })) {
      expect([label, count(svg, `>${label}<`)]).toEqual([label, count(shown, symbol)]);
    }
    expect(svg).toContain(`>${String.fromCharCode(64 + width)}<`);
    expect(svg).toContain(`>${height}<`);
    expect(svg).not.toMatch(/<script|<style|style=|href=/);
  },
);

test('tiles show their values, a blank is ringed, and the move is marked', async () => {
  const svg = await draw({ played: '8H QuIZ', move: 'K8 ZAS' });
  expect(svg).toContain('<title>Classic board: K8 ZAS for 12</title>');
  expect([
    count(svg, 'text-anchor="end">10<'),
    count(svg, '<circle'),
    count(svg, 'stroke-width="3"'),
  ]).toEqual([2, 1, 2]);
});

test('with a lexicon, the tiles of invalid words are crossed', async () => {
  const svg = await draw({ played: '8H ZO', move: 'H8 ZA', lexicon: 'twl06' });
  expect([count(svg, 'stroke-width="3.5"'), svg]).toEqual([
    2,
    expect.stringContaining('for 11; not valid: ZO</title>'),
  ]);
  expect(await draw({ move: '8H ZO', lexicon: 'sowpods' })).not.toContain('not valid');
});

test('another site may embed it, and a play that cannot lie there is refused', async () => {
  expect((await api.get('/v1/boards/image')).headers).toMatchObject({
    'cross-origin-resource-policy': 'cross-origin',
    'cache-control': 'public, max-age=300',
  });
  expectProblem(
    await api.get('/v1/boards/image?move=1A+AT'),
    422,
    'move',
    'centre',
    'illegal-placement',
  );
  expectProblem(await api.post('/v1/boards/image', { move: '8H <b>' }), 400, 'move', 'not a tile');
});

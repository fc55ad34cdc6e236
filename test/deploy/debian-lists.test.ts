import { exec } from 'node:child_process';
import { promisify } from 'node:util';
import { inPackage } from '../../src/paths';
import { useApi } from '../support/api';
import { blockIn } from '../support/docs';
import { audit } from '../support/records';
import { useScratch } from '../support/scratch';

const LISTS = [
  { variant: 'french', id: 'fr', typed: 'cœur', word: 'COEUR', atLeast: 320_000 },
  { variant: 'spanish', id: 'es', typed: 'chillón', word: '[CH]I[LL]ON', atLeast: 800_000 },
  { variant: 'german', id: 'de', typed: 'Größe', word: 'GRÖSSE', atLeast: 350_000 },
];

/** Each has plurals and forms of verbs, which a list of headwords lacks. */
const COMMONEST = {
  fr: 'les est sont était maisons années mangent faisons beaux aurait',
  es: 'los es son era casas años comen hacemos buenas habría gracias hay',
  de: 'die ist sind war Häuser Jahre essen machte schönen hätte',
  nl: 'de is zijn was huizen jaren eten maakte mooie hadden',
  pl: 'się jest są był domy lata jedzą robimy dobrego miałby',
  ca: 'els és són era cases anys mengen fem bones hauria',
  no: 'det er var husene årene spiser gjorde gode hadde',
};

const scratch = useScratch();

// The lists are installed by the guide's own commands.
const api = useApi({}, async (dataDir) => {
  const define = `tilejudge() { "${process.execPath}" "${inPackage('dist', 'cli.js')}" "$@"; }`;
  await promisify(exec)(`set -e -o pipefail\n${define}\n${blockIn('docs/languages.md', 'sh')}`, {
    shell: 'bash',
    cwd: scratch(),
    env: { PATH: process.env.PATH, TILEJUDGE_DATA_DIR: dataDir },
  });
});

test.each(Object.entries(COMMONEST))(
  'the list %s has its commonest words',
  async (lexicon, text) => {
    const { results } = await api.ask('/v1/word-checks', { lexicon, words: text.split(' ') });
    expect(results.filter(({ valid }) => !valid)).toEqual([]);
  },
);

test.each(LISTS)(
  "Debian's $variant list keeps its words",
  async ({ variant, id, typed, word, atLeast }) => {
    expect(await api.read(`/v1/words/${encodeURIComponent(typed)}`, { variant })).toMatchObject({
      word,
      valid: true,
      validIn: [id],
    });
    const { lexicons } = await api.read('/v1/lexicons');
    const { wordCount, name } = lexicons.find((lexicon) => lexicon.id === id);
    expect(wordCount).toBeGreaterThan(atLeast);
    expect(name).toMatch(new RegExp(`^${variant} spelling dictionary`, 'i'));
  },
);

test("Debian's French list loses its abbreviations and its parts of words", async () => {
  const { results } = await api.read('/v1/word-checks?variant=french&words=kg,km,cm,jusqu,dix');
  expect(results.map(({ valid }) => valid)).toEqual([false, false, false, false, true]);
});

test.each(LISTS)(
  'a whole game in $variant is played, written and audited',
  async ({ variant, id }) => {
    const houseRules = { challenge: 'void' };
    let state = await api.ask('/v1/games/start', {
      players: ['Ann', 'Bo'],
      variant,
      houseRules,
      seed: variant,
    });
    while (!state.result) {
      const { board, rack, player } = state.views.find((view) => view.player === view.toMove);
      const { moves } = await api.ask('/v1/moves/best', {
        variant,
        board,
        rack,
        limit: 1,
        lowercase: 'blank',
      });
      const { move = '-', score = 0 } = moves[0] ?? {};
      state = await api.ask('/v1/games/turn', {
        game: state.game,
        player,
        move,
        lowercase: 'blank',
      });
      expect(state.events[0].points).toBe(score);
    }
    expect(state.views[0].bagCount).toBe(0);

    const { text } = await api.post('/v1/games/gcg', { game: state.game });
    expect(text).toContain(`#tile-distribution ${variant}`);
    expect(await audit(api, text)).toMatchObject({
      variant,
      lexicon: id,
      scoresChecked: true,
      discrepancies: [],
      phonies: [],
      players: expect.arrayContaining(
        state.result.players.map(({ name, score }) =>
          expect.objectContaining({ name, computedScore: score }),
        ),
      ),
    });
  },
);

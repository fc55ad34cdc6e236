import { useApi } from '../support/api';
import { tilejudge } from '../support/processes';
import { audit } from '../support/records';

const LISTS = [
  { variant: 'french', file: 'french', typed: 'cœur', word: 'COEUR', atLeast: 320_000 },
  { variant: 'spanish', file: 'spanish', typed: 'chillón', word: '[CH]I[LL]ON', atLeast: 85_000 },
  { variant: 'german', file: 'ngerman', typed: 'Größe', word: 'GRÖSSE', atLeast: 350_000 },
];

const api = useApi({}, async (dataDir) => {
  for (const { variant, file } of LISTS) {
    const args = [
      'lexicon',
      'import',
      `/usr/share/dict/${file}`,
      '--id',
      file,
      '--variant',
      variant,
    ];
    const { code, stderr } = await tilejudge(args, { TILEJUDGE_DATA_DIR: dataDir });
    if (code !== 0) throw new Error(stderr);
  }
});

test.each(LISTS)(
  "Debian's $variant list keeps its words",
  async ({ variant, file, typed, word, atLeast }) => {
    expect(await api.read(`/v1/words/${encodeURIComponent(typed)}`, { variant })).toMatchObject({
      word,
      valid: true,
      validIn: [file],
    });
    const { lexicons } = await api.read('/v1/lexicons');
    const { wordCount, name } = lexicons.find(({ id }) => id === file);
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
  async ({ variant, file }) => {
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
      lexicon: file,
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

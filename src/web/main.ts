import { readAddress } from './address';
import { api, LatestRequest, type Reply } from './api';
import { setUpAudit } from './audit';
import { setUpBoard } from './board';
import { byId } from './dom';
import { setUpFinder } from './finder';
import { Selectors, type Task } from './selectors';
import { setUpTally } from './tally';
import { setUpWord } from './word';

const selectorForm = byId('table', HTMLFormElement);

async function loadSelectors(): Promise<Reply<{ selectors: Selectors; presets: string[] }>> {
  const [lexicons, variants, rules] = await Promise.all([
    api.GET('/v1/lexicons'),
    api.GET('/v1/variants'),
    api.GET('/v1/rules'),
  ]);
  if (!lexicons.data || !variants.data || !rules.data)
    return { error: lexicons.error ?? variants.error ?? rules.error };
  return {
    data: {
      selectors: new Selectors(lexicons.data.lexicons, variants.data.variants),
      presets: rules.data.rules.map(({ id }) => id),
    },
  };
}

function start(selectors: Selectors, presets: readonly string[]): void {
  selectors.choose('sowpods', 'classic');
  const refreshers = [setUpTally(selectors, presets), setUpAudit(selectors)];
  const tasks = new Map<string, Task>([
    ['word', setUpWord(selectors)],
    ['finder', setUpFinder(selectors)],
    ['board', setUpBoard(selectors)],
    ['game', { open: () => undefined, refresh: () => refreshers.forEach((refresh) => refresh()) }],
  ]);

  const route = (): void => {
    const { task, params } = readAddress();
    const current = tasks.has(task) ? task : 'word';
    for (const name of tasks.keys()) {
      byId(`${name}-task`, HTMLElement).hidden = name !== current;
      const tab = document.querySelector(`nav a[href^="#${name}"]`);
      if (name === current) tab?.setAttribute('aria-current', 'page');
      else tab?.removeAttribute('aria-current');
    }
    // The word task answers for every list at once.
    byId('lexicon', HTMLSelectElement).parentElement?.toggleAttribute('hidden', current === 'word');
    selectors.choose(
      params.get('lexicon') ?? selectors.choice.lexicon,
      params.get('variant') ?? selectors.choice.variant,
    );
    tasks.get(current)?.open(params);
  };
  window.addEventListener('hashchange', route);
  selectorForm.addEventListener('change', () => tasks.forEach((task) => task.refresh()));
  route();
}

document.addEventListener('submit', (event) => event.preventDefault());
new LatestRequest(selectorForm).ask(loadSelectors, (loaded) => {
  selectorForm.hidden = false;
  if (loaded) start(loaded.selectors, loaded.presets);
});

import { readAddress } from './address';
import { api, Asker, type Reply } from './api';
import { setUpAudit } from './audit';
import { setUpBoard } from './board';
import { byId } from './dom';
import { setUpFinder } from './finder';
import { Table, type Task } from './table';
import { setUpTally } from './tally';
import { setUpWord } from './word';

const tableForm = byId('table', HTMLFormElement);

async function loadTable(): Promise<Reply<{ table: Table; presets: string[] }>> {
  const [lexicons, variants, rules] = await Promise.all([
    api.GET('/v1/lexicons'),
    api.GET('/v1/variants'),
    api.GET('/v1/rules'),
  ]);
  if (!lexicons.data || !variants.data || !rules.data)
    return { error: lexicons.error ?? variants.error ?? rules.error };
  return {
    data: {
      table: new Table(lexicons.data.lexicons, variants.data.variants),
      presets: rules.data.rules.map(({ id }) => id),
    },
  };
}

function start(table: Table, presets: readonly string[]): void {
  table.choose('sowpods', 'classic');
  const refreshers = [setUpTally(table, presets), setUpAudit(table)];
  const tasks = new Map<string, Task>([
    ['word', setUpWord(table)],
    ['finder', setUpFinder(table)],
    ['board', setUpBoard(table)],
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
    table.choose(
      params.get('lexicon') ?? table.choice.lexicon,
      params.get('variant') ?? table.choice.variant,
    );
    tasks.get(current)?.open(params);
  };
  window.addEventListener('hashchange', route);
  tableForm.addEventListener('change', () => tasks.forEach((task) => task.refresh()));
  route();
}

document.addEventListener('submit', (event) => event.preventDefault());
new Asker(tableForm).ask(loadTable, (loaded) => {
  tableForm.hidden = false;
  if (loaded) start(loaded.table, loaded.presets);
});

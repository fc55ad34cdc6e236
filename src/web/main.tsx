import { render, type JSX } from 'preact';
import { api, useAnswer, type Reply } from './api';
import { BoardTask } from './board/task';
import type { Installed, TaskProps } from './choice';
import { FinderTask } from './finder/task';
import { GameTask } from './game/task';
import { watchView } from './in-view';
import { AnswerTo } from './parts';
import type { Task } from './state';
import { current, start, startAfresh } from './store';
import { TaskLink } from './task-link';
import { UndoBar } from './undo-bar';
import { WordTask } from './word/task';

const TASKS: Readonly<Record<Task, readonly [string, (props: TaskProps) => JSX.Element]>> = {
  word: ['Word', WordTask],
  finder: ['Finder', FinderTask],
  board: ['Board', BoardTask],
  game: ['Game', GameTask],
};

async function askWhatIsInstalled(_: true, signal: AbortSignal): Promise<Reply<Installed>> {
  const [lexicons, variants, rules] = await Promise.all([
    api.GET('/v1/lexicons', { signal }),
    api.GET('/v1/variants', { signal }),
    api.GET('/v1/rules', { signal }),
  ]);
  return {
    data: lexicons.data &&
      variants.data &&
      rules.data && { ...lexicons.data, ...variants.data, ...rules.data },
    error: lexicons.error ?? variants.error ?? rules.error,
  };
}

function Page(): JSX.Element {
  const state = current();
  const installed = useAnswer(true as const, askWhatIsInstalled, 0);
  const [, Shown] = TASKS[state.task];
  return (
    <>
      <header>
        <h1>
          <img src="assets/icon.svg" alt="" width="28" height="28" />{' '}
          <span class="wide-only">Tilejudge</span>
        </h1>
        <nav aria-label="Tasks">
          {(Object.keys(TASKS) as Task[]).map((task) => (
            <TaskLink task={task}>{TASKS[task][0]}</TaskLink>
          ))}
        </nav>
      </header>
      <main id={`${state.task}-task`}>
        {installed.answer ? (
          <Shown state={state} installed={installed.answer} />
        ) : (
          <AnswerTo id="installed" asked={installed}>
            {() => undefined}
          </AnswerTo>
        )}
        <UndoBar />
      </main>
      <footer>
        <p>
          This page uses only the public <a href="docs/">API</a>. What you enter is kept in its
          address, and the score pad in this browser too.
        </p>
        <button type="button" class="quiet" onClick={startAfresh}>
          Clear everything
        </button>
      </footer>
    </>
  );
}

document.addEventListener('submit', (event) => event.preventDefault());
const draw = (): void => render(<Page />, document.getElementById('page') ?? document.body);
watchView();
// An effect may change the state while the page is being drawn.
start(() => queueMicrotask(draw));

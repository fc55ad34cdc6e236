import type { JSX } from 'preact';
import { TaskLink } from '../task-link';

/** The first screen, until a word is typed. */
export const Introduction = (): JSX.Element => (
  <section id="introduction" class="card introduction">
    <h2>Tilejudge referees Scrabble-style games</h2>
    <p>Type a word above to see whether it may be played, what it means and what it scores.</p>
    <ul class="plain">
      <li>
        <TaskLink task="finder">Find words</TaskLink> in your letters, or for a Wordle or a Spelling
        Bee.
      </li>
      <li>
        <TaskLink task="board">Rule on a play</TaskLink>, or see the best plays and your chances.
      </li>
      <li>
        <TaskLink task="game">Keep score</TaskLink> at a real board, or review a game record.
      </li>
    </ul>
  </section>
);

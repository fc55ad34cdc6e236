import type { JSX } from 'preact';
import type { Task } from './state';
import { current, go } from './store';

/**
 * A link that switches to one of the page's tabs, keeping everything that the player has entered.
 */
export function TaskLink({ task, children }: { task: Task; children: string }): JSX.Element {
  const isOpen = task === current().task;
  const onClick = (event: Event): void => {
    event.preventDefault();
    if (!isOpen) go({ task });
  };
  return (
    <a href={`#${task}`} aria-current={isOpen ? 'page' : undefined} onClick={onClick}>
      {children}
    </a>
  );
}

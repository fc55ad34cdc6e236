import type { JSX } from 'preact';
import type { Task } from './state';
import { current, go } from './store';

/** Opens a tab, and keeps all the work. */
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

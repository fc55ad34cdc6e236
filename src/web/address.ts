// The address is `#task?field=value`. Being a fragment, it reaches no server's log.
import { byId } from './dom';

export function readAddress(): { task: string; params: URLSearchParams } {
  const [task, ...query] = location.hash.slice(1).split('?');
  return { task, params: new URLSearchParams(query.join('?')) };
}

export const queryOf = (fields: Readonly<Record<string, string>>): string =>
  new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== ''))
    .toString()
    .replaceAll('%2F', '/');

/** Each task's tab keeps its address, so leaving and coming back loses nothing. */
export function writeAddress(task: string, fields: Readonly<Record<string, string>>): string {
  const query = queryOf(fields);
  const address = `#${task}${query && `?${query}`}`;
  document.querySelector(`nav a[href^="#${task}"]`)?.setAttribute('href', address);
  if (!byId(`${task}-task`, HTMLElement).hidden && address !== location.hash)
    history.replaceState(null, '', address);
  return address;
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { pick, writeAddress, type Choice, type Field } from './state';
import { current } from './store';

/**
 * A link to share. The URL has only the given fields, so that it does not reveal what the player
 * entered in other sections of the page.
 */
export function ShareLink(props: {
  id: string;
  fields: readonly Field[];
  choice: Partial<Choice>;
  children: string;
}): JSX.Element {
  const fields = { ...pick(current(), props.fields), ...props.choice };
  const link = new URL(writeAddress(current().task, fields), location.href).href;
  const [outcome, setOutcome] = useState<{ link: string; isCopied: boolean }>();
  const share = async (): Promise<void> => {
    if ('share' in navigator && matchMedia('(pointer: coarse)').matches)
      return navigator.share({ url: link });
    await navigator.clipboard.writeText(link);
    setOutcome({ link, isCopied: true });
  };
  const onClick = (event: Event): void => {
    event.preventDefault();
    // Over plain HTTP, browsers offer neither sharing nor the clipboard, so the link is shown for
    // the player to copy. An AbortError only means that the player cancelled sharing.
    share().catch(
      (error: unknown) =>
        (error instanceof DOMException && error.name === 'AbortError') ||
        setOutcome({ link, isCopied: false }),
    );
  };
  return (
    <>
      <a id={props.id} href={link} onClick={onClick}>
        {props.children}
      </a>{' '}
      <span role="status" class="hint">
        {outcome?.link === link &&
          (outcome.isCopied ? (
            'Copied.'
          ) : (
            <input
              class="link"
              readOnly
              value={link}
              aria-label="Copy this link"
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
          ))}
      </span>
    </>
  );
}

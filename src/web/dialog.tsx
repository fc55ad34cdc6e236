import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { closeOnBack } from './history';

/** Lies over the page, so that it is in view wherever it was asked for. Back and Escape close it. */
export function Dialog(props: {
  id: string;
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    const forget = closeOnBack(close);
    return () => {
      forget();
      // Closing it gives the focus back to the button that opened it.
      element?.close();
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      id={props.id}
      aria-labelledby={`${props.id}-title`}
      onClose={({ currentTarget }) => currentTarget.isConnected && props.onClose()}
      onClick={({ target }) => target === dialog.current && close()}
    >
      <div class="dialog">
        <div class="heading">
          <h2 id={`${props.id}-title`}>{props.title}</h2>
          <button type="button" onClick={close}>
            Close
          </button>
        </div>
        {props.children}
      </div>
    </dialog>
  );
}

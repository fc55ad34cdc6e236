import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { closeOnBack } from './history';

/** A modal dialog, which is in view however far the page is scrolled. Back and Escape close it. */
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
      // Closing the dialog before its removal returns the focus to the button that opened the dialog.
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

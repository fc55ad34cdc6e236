import type { JSX } from 'preact';
import { lastErasure, setErasure } from './store';

/** Says what has just been erased, with a button to undo the erasure. */
export function UndoBar(): JSX.Element {
  const erasure = lastErasure();
  return (
    <div id="undo-bar" role="status">
      {erasure && (
        <p>
          <span>{erasure.message}</span>
          <button type="button" onClick={erasure.undo}>
            Undo that
          </button>
          <button type="button" aria-label="Dismiss" onClick={() => setErasure()}>
            ✕
          </button>
        </p>
      )}
    </div>
  );
}

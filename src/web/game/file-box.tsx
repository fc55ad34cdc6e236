// Takes a record that is chosen or dropped.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { emptied, fieldsOf } from '../state';
import { change } from '../store';
import { MOST_BYTES, readRecord } from './record';

/** A new record brings its own language, so the last one's choices go with it. */
const NO_RECORD = emptied(fieldsOf('record'));

interface FileBoxProps {
  /** Empty if no record is held. */
  readonly name: string;
  readonly onTaken: () => void;
}

export function FileBox({ name, onTaken }: FileBoxProps): JSX.Element {
  const [refusal, setRefusal] = useState('');
  const [isOver, setOver] = useState(false);
  const take = async (file?: File | null): Promise<void> => {
    if (!file) return;
    const record = file.size > MOST_BYTES ? '' : await readRecord(file).catch(() => '');
    setRefusal(record ? '' : `${file.name} is too large for a game record, or cannot be read.`);
    if (record) onTaken();
    // The last record's verdict would be taken for that of a file that was refused.
    change({ ...NO_RECORD, ...(record && { record, file: file.name }) });
  };
  useEffect(() => {
    // A file dropped beside the box would otherwise replace the page.
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover');
      if (event.type === 'drop') void take(event.dataTransfer.files.item(0));
    };
    const stop = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      document.addEventListener(type, onDrag, { signal: stop.signal });
    return () => stop.abort();
  }, []);
  const onChoose = ({ currentTarget: picker }: { currentTarget: HTMLInputElement }): void => {
    // Emptied, so that choosing a corrected file of the same name is a change too.
    void take(picker.files?.item(0)).finally(() => (picker.value = ''));
  };

  return (
    <>
      <div class="heading">
        <h2>Check a game record</h2>
        {name && (
          <button
            type="button"
            class="quiet"
            aria-label="Remove record"
            onClick={() => change(NO_RECORD)}
          >
            Remove
          </button>
        )}
      </div>
      <form id="audit-form" class={`drop ${isOver ? 'over' : ''}`}>
        <label for="audit-file">
          {name ? (
            <>
              <b>{name}</b>. Drop or choose another GCG file
            </>
          ) : (
            'Drop a GCG file here, or choose one'
          )}
        </label>
        <input id="audit-file" type="file" onChange={onChoose} />
      </form>
      {refusal && !name && (
        <p class="error" role="alert">
          {refusal}
        </p>
      )}
    </>
  );
}

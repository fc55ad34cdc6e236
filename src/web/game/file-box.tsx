// Takes a record that is chosen or dropped.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { State } from '../state';
import { MOST_BYTES, readRecord } from './record';

export type RecordFile = Pick<State, 'record' | 'file'>;

interface FileBoxProps {
  /** Empty if no record is held. */
  readonly name: string;
  /** Hears of each new file, and of none if the record is to go. */
  readonly onFile: (file?: RecordFile) => void;
}

export function FileBox({ name, onFile }: FileBoxProps): JSX.Element {
  const [refusal, setRefusal] = useState('');
  const [isOver, setOver] = useState(false);
  const take = async (file?: File | null): Promise<void> => {
    if (!file) return;
    const record = file.size > MOST_BYTES ? '' : await readRecord(file).catch(() => '');
    setRefusal(record ? '' : `${file.name} is too large for a game record, or cannot be read.`);
    // The last record's verdict would be taken for that of a file that was refused.
    onFile(record ? { record, file: file.name } : undefined);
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
  });
  const onChoose = ({ currentTarget: picker }: { currentTarget: HTMLInputElement }): void => {
    // Emptied, so that choosing a corrected file of the same name is a change too.
    void take(picker.files?.item(0)).finally(() => (picker.value = ''));
  };

  return (
    <>
      <div class="heading">
        <h2>Check a game record</h2>
        {name && (
          <button type="button" class="quiet" aria-label="Remove record" onClick={() => onFile()}>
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

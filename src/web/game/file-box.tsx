// The box in which the player chooses or drops a game record file.
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { RecordFile } from '../state';
import { MOST_BYTES, readRecord } from './record';

interface FileBoxProps {
  /** The name of the loaded record, or an empty string if no record is loaded. */
  readonly name: string;
  /** Called with each new file, or with no argument to remove the loaded record. */
  readonly onFile: (file?: RecordFile) => void;
}

export function FileBox({ name, onFile }: FileBoxProps): JSX.Element {
  const [refusal, setRefusal] = useState('');
  const [isOver, setOver] = useState(false);
  const take = async (file?: File | null): Promise<void> => {
    if (!file) return;
    const record = file.size > MOST_BYTES ? '' : await readRecord(file).catch(() => '');
    setRefusal(record ? '' : `${file.name} is too large for a game record, or cannot be read.`);
    // A file that cannot be read also removes the previous record, whose verdict could otherwise be
    // mistaken for the new file's verdict.
    onFile(record ? { record, file: file.name } : undefined);
  };
  useLayoutEffect(() => {
    // The whole document accepts drops. Otherwise the browser would leave the page to open a file
    // that was dropped outside the box.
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
    // The input is cleared, so that choosing a corrected file of the same name fires `change`
    // again.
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

import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { Conversation } from './use-conversation.js';

export function Composer({
  conversation: { send, stop, live },
}: {
  conversation: Conversation;
}): ReactElement {
  const [text, setText] = useState('');
  const [files, setFiles] = useState<readonly File[]>([]);
  const chooser = useRef<HTMLInputElement>(null);

  function add(chosen: FileList | null | undefined): void {
    const added = [...(chosen ?? [])];
    setFiles((now) => [...now, ...added]);
    document.getElementById('question')?.focus();
  }
  const isDragging = useDropAnywhere(add);

  async function submit(): Promise<void> {
    if (live || (text.trim() === '' && files.length === 0)) return;
    setText('');
    setFiles([]);
    if (await send(text, files)) return;
    // What failed comes back, so that it can be sent again.
    setText((now) => now || text);
    setFiles((now) => [...files, ...now]);
  }

  return (
    <form
      className={isDragging ? 'composer dragging' : 'composer'}
      onSubmit={(event) => (event.preventDefault(), void submit())}
    >
      {files.length > 0 && (
        <div className="files">
          {files.map((file, index) => (
            <button
              key={index}
              type="button"
              className="file"
              aria-label={`Remove ${file.name}`}
              onClick={() => setFiles(files.toSpliced(index, 1))}
            >
              {file.name} ×
            </button>
          ))}
        </div>
      )}
      <input
        ref={chooser}
        type="file"
        multiple
        hidden
        onChange={({ target }) => (add(target.files), (target.value = ''))}
      />
      <button type="button" className="af-button" onClick={() => chooser.current!.click()}>
        Attach
      </button>
      <input
        id="question"
        aria-label="Your question"
        placeholder={isDragging ? 'Drop the file' : 'Ask about your data'}
        autoComplete="off"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      {live ? (
        <button key="stop" type="button" className="af-button" onClick={stop}>
          Stop
        </button>
      ) : (
        <button key="send" className="af-button primary">
          Send
        </button>
      )}
    </form>
  );
}

/** Returns whether a file is being dragged over the page. */
function useDropAnywhere(onDrop: (files: FileList | undefined) => void): boolean {
  const [isDragging, setDragging] = useState(false);
  useEffect(() => {
    const mounted = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      const follow = (event: DragEvent): void => {
        event.preventDefault();
        setDragging(type === 'dragover');
        if (type === 'drop') onDrop(event.dataTransfer?.files);
      };
      window.addEventListener(type, follow, { signal: mounted.signal });
    }
    return () => mounted.abort();
  }, [onDrop]);
  return isDragging;
}

import { useEffect, useRef, useState, type ReactElement } from 'react';
import { fitsAlone, sizeRefusal } from './upload-limit.js';
import { useDropAnywhere } from './use-drop-anywhere.js';
import { useLostFiles } from './use-lost-files.js';
import { useUnsentText } from './use-unsent-text.js';
import type { Conversation } from './conversation/use-conversation.js';

export function focusQuestion(): void {
  document.getElementById('question')?.focus();
}

export function Composer({
  chatId,
  conversation,
}: {
  chatId: string;
  conversation: Conversation;
}): ReactElement {
  const { send, stop, running, returned } = conversation;
  const [text, setText] = useUnsentText(chatId);
  const [files, setFiles] = useState<readonly File[]>([]);
  const [lost, forgetLost] = useLostFiles(chatId, files);
  const chooser = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (!returned) return;
    setText((now) => (now.startsWith(returned.text) ? now : `${returned.text} ${now}`.trim()));
    setFiles((now) => [...returned.files, ...now]);
  }, [returned, setText]);

  function add(chosen: FileList | null | undefined): void {
    const added = [...(chosen ?? [])];
    setFiles((now) => [...now.filter(fitsAlone), ...added]);
    focusQuestion();
  }
  const isDragging = useDropAnywhere(add);

  // A refused file holds the question back, which would otherwise be answered from an earlier file.
  const refusal = sizeRefusal(files);
  const canSend = !running && !refusal;
  function submit(): void {
    focusQuestion();
    if (!canSend || (text.trim() === '' && files.length === 0)) return;
    setText('');
    setFiles([]);
    forgetLost();
    send({ text, files });
  }

  return (
    <form
      className={isDragging ? 'composer dragging' : 'composer'}
      onSubmit={(event) => (event.preventDefault(), submit())}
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
      {lost.length > 0 && (
        <p role="status" className="notice">
          {new Intl.ListFormat('en').format(lost)}{' '}
          {lost.length === 1
            ? 'was not sent, and is no longer attached. Attach it'
            : 'were not sent, and are no longer attached. Attach them'}{' '}
          again.
        </p>
      )}
      {refusal && (
        <p role="alert" className="problem">
          {refusal}
        </p>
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
        placeholder={isDragging ? 'Drop the file' : 'Ask a question'}
        autoComplete="off"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      {/* Stop never takes Send's place, where the second half of a double click would land on it. */}
      {running === 'here' && (
        <button type="button" className="af-button" onClick={stop}>
          Stop
        </button>
      )}
      <button className="af-button primary" aria-disabled={!canSend}>
        Send
      </button>
    </form>
  );
}

import { useEffect, useState, type ReactElement } from 'react';
import { observeRecording, type ObservedStep } from '@af/agent';
import { formatBytes, type AgentClient } from '@af/react';

const STEP_MS = 700;

/** Plays a recording step by step. */
export function Timeline({
  client,
  recordingRef,
}: {
  client: AgentClient;
  recordingRef: string;
}): ReactElement {
  const [steps, setSteps] = useState<readonly ObservedStep[] | string>('Loading…');
  useEffect(() => {
    client
      .get(recordingRef)
      .then((stored) =>
        stored ? observeRecording(stored.data as string).steps : 'This recording has expired.',
      )
      .then(setSteps, (error: Error) => setSteps(error.message));
  }, [client, recordingRef]);
  return typeof steps === 'string' ? <p className="af-muted">{steps}</p> : <Player steps={steps} />;
}

function Player({ steps }: { steps: readonly ObservedStep[] }): ReactElement {
  const [position, setPosition] = useState(0);
  const [wantsToPlay, setWantsToPlay] = useState(true);
  const last = steps.length - 1;
  const isPlaying = wantsToPlay && position < last;
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => setPosition(position + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, position]);

  function toggle(): void {
    if (position === last) setPosition(0);
    setWantsToPlay(!isPlaying);
  }
  const described = steps.map(describe);
  return (
    <section className="timeline" aria-label="Timeline" aria-live="off">
      <div className="controls">
        <button className="af-button" onClick={toggle}>
          {isPlaying ? 'Pause' : 'Play'}
        </button>
        <input
          type="range"
          aria-label="Step"
          max={last}
          value={position}
          onChange={({ target }) => (setWantsToPlay(false), setPosition(target.valueAsNumber))}
        />
      </div>
      <ol>
        {described.map(([title], index) => (
          <li
            key={index}
            aria-current={index === position && 'step'}
            className={index > position ? 'ahead' : undefined}
          >
            <time>{steps[index]!.at.toLocaleString('en')} ms</time> {title}
          </li>
        ))}
      </ol>
      <pre tabIndex={0}>{described[position]?.[1]}</pre>
    </section>
  );
}

function describe(step: ObservedStep): [title: string, detail: string] {
  switch (step.type) {
    case 'user':
      return ['You ask', step.text];
    case 'model':
      return ['The model answers', step.text];
    case 'tool':
      return [
        `${step.name} ${step.error ? 'fails' : 'runs'}`,
        `${JSON.stringify(step.args ?? {}, null, 2)}\n\nThe model read:\n${step.result ?? ''}`,
      ];
    case 'artifact': {
      const { type, payload } = step.event;
      const size = 'bytes' in payload ? ` ${formatBytes(payload.bytes)}` : '';
      return [`Ticket ${type.split('.').at(-1)}${size}`, JSON.stringify(payload, null, 2)];
    }
    case 'pause':
      return ['The agent asks', step.question];
    case 'failure':
      return ['The run fails', step.text];
  }
}

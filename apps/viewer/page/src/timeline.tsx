import { useEffect, useRef, useState, type ReactElement } from 'react';
import { observeRecording, type ObservedStep, type SessionTurn } from '@af/agent';
import { stepsOf, type Step } from './timeline-steps.js';
import type { AgentClient } from '@af/react';

const STEP_MS = 700;

/** Plays a turn step by step. Once its recording has expired, the steps have no times and no tickets. */
export function Timeline({ client, turn }: { client: AgentClient; turn: SessionTurn }): ReactElement {
  const [recorded, setRecorded] = useState<readonly ObservedStep[] | string>('Loading…');
  useEffect(() => {
    client
      .get(turn.recordingRef!)
      .then((stored) => (stored ? observeRecording(stored.data as string).steps : []))
      .then(setRecorded, (error: Error) => setRecorded(error.message));
  }, [client, turn.recordingRef]);
  if (typeof recorded === 'string') return <p className="af-muted">{recorded}</p>;
  return <Player steps={stepsOf(turn, recorded)} />;
}

function Player({ steps }: { steps: readonly Step[] }): ReactElement {
  const [position, setPosition] = useState(0);
  const [wantsToPlay, setWantsToPlay] = useState(true);
  const last = steps.length - 1;
  const isPlaying = wantsToPlay && position < last;
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => setPosition(position + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, position]);

  const frame = useRef<HTMLElement>(null);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => void frame.current!.scrollIntoView({ block: 'nearest' }), []);
  useEffect(() => {
    // Only the list scrolls, so that a replay does not pull back a person who has scrolled away from it.
    const { offsetTop, offsetHeight } = list.current!.children[position] as HTMLElement;
    const { scrollTop, clientHeight } = list.current!;
    list.current!.scrollTop = Math.min(
      Math.max(scrollTop, offsetTop + offsetHeight - clientHeight),
      offsetTop,
    );
  }, [position]);

  function toggle(): void {
    if (position === last) setPosition(0);
    setWantsToPlay(!isPlaying);
  }
  function show(index: number): void {
    setWantsToPlay(false);
    setPosition(index);
  }
  return (
    <section ref={frame} className="timeline" aria-label="Timeline" aria-live="off">
      <div className="controls">
        <button className="af-button" onClick={toggle}>
          {isPlaying ? 'Pause' : 'Play'}
        </button>
        <input
          type="range"
          aria-label="Step"
          max={last}
          value={position}
          onChange={({ target }) => show(target.valueAsNumber)}
        />
      </div>
      <ol ref={list}>
        {steps.map(({ title, at }, index) => (
          <li
            key={index}
            aria-current={index === position && 'step'}
            className={index > position ? 'ahead' : undefined}
          >
            <button onClick={() => show(index)}>
              <span>{title}</span>
              {at !== undefined && <time>{at.toLocaleString('en')} ms</time>}
            </button>
          </li>
        ))}
      </ol>
      <pre tabIndex={0}>{steps[position]?.detail}</pre>
    </section>
  );
}

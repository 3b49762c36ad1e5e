import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';

const STEP_MS = 700;

export interface TimelineStep {
  readonly title: ReactNode;
  /** Shown beside the title. */
  readonly time?: string;
  /** Shown while this is the current step. A string keeps its line breaks. */
  readonly detail: ReactNode;
}

export interface TimelineProps {
  readonly steps: readonly TimelineStep[];
  /** The index of the step to open on, paused. Default: it plays from the first. */
  readonly startAt?: number;
  /** Receives the index of each step that is shown. */
  readonly onStep?: (index: number) => void;
}

/**
 * Lists steps beside the detail of the current one, and plays them in order.
 *
 * @example
 * ```tsx
 * import { Timeline } from '@af/react';
 *
 * const steps = [{ title: 'load_sales runs', time: '12 ms', detail: '{ "year": 2025 }' }];
 * export const replay = <Timeline steps={steps} />;
 * ```
 */
export function Timeline({ steps, startAt, onStep }: TimelineProps): ReactElement {
  const [position, setPosition] = useState(startAt ?? 0);
  const [wantsToPlay, setWantsToPlay] = useState(startAt === undefined);
  const last = steps.length - 1;
  const isPlaying = wantsToPlay && position < last;
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => setPosition(position + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, position]);

  const frame = useRef<HTMLElement>(null);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => void (isPlaying && frame.current!.scrollIntoView({ block: 'nearest' })), [isPlaying]);
  useEffect(() => onStep?.(position), [onStep, position]);
  useEffect(() => {
    // Only the list scrolls, so that a replay does not pull back a person who has scrolled away from it.
    const { offsetTop = 0, offsetHeight = 0 } =
      (list.current!.children[position] as HTMLElement | undefined) ?? {};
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
  const detail = steps[position]?.detail;
  return (
    <section ref={frame} className="af-timeline" aria-label="Timeline" aria-live="off">
      <div className="af-controls">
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
        {steps.map(({ title, time }, index) => (
          <li
            key={index}
            aria-current={index === position && 'step'}
            className={index > position ? 'af-ahead' : undefined}
          >
            <button onClick={() => show(index)}>
              <span>{title}</span>
              {time !== undefined && <time>{time}</time>}
            </button>
          </li>
        ))}
      </ol>
      <div key={position} className="af-step" tabIndex={0}>
        {typeof detail === 'string' ? <pre>{detail}</pre> : detail}
      </div>
    </section>
  );
}

import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { BOX_HEIGHT, layOut } from './layout.js';
import { hrefOf } from './place.js';
import { formatNumber } from './words.js';
import type { Origin } from '../../src/api.js';

/** Two boxes fit side by side, on a phone too. */
const BOX_WIDTH = innerWidth < 560 ? 156 : 232;

export function Drawing({
  origin,
  open,
  onOpen,
}: {
  origin: Origin;
  open: string;
  onOpen: (ref: string) => void;
}): ReactElement {
  const { width, height, boxes, arrows, omitted } = useMemo(() => layOut(origin, BOX_WIDTH), [origin]);
  const frame = useRef<HTMLDivElement>(null);
  // A drawing that does not fit opens on what was asked about, which is at its foot.
  useEffect(() => {
    frame.current!.scrollTo(boxes.at(-1)!.x - frame.current!.clientWidth / 2, height);
  }, [boxes, height]);
  return (
    <>
      <div ref={frame} className="card drawing">
        <div style={{ width, height }}>
          <svg width={width} height={height} aria-hidden>
            <marker
              id="head"
              viewBox="0 0 8 8"
              refX="8"
              refY="4"
              markerWidth="5"
              markerHeight="5"
              orient="auto"
            >
              <path d="M0 0L8 4L0 8z" />
            </marker>
            {arrows.map((points, index) => (
              <polyline
                key={index}
                points={points.map(({ x, y }) => `${x},${y}`).join(' ')}
                markerEnd="url(#head)"
              />
            ))}
          </svg>
          {boxes.map(({ id, ref, type, title, note, x, y }) => (
            <button
              key={id}
              className={`box ${type}`}
              aria-pressed={id === open}
              style={{
                left: x - BOX_WIDTH / 2,
                top: y - BOX_HEIGHT / 2,
                width: BOX_WIDTH,
                height: BOX_HEIGHT,
              }}
              onClick={() => onOpen(ref)}
            >
              <strong>{title}</strong>
              <span>{note}</span>
            </button>
          ))}
        </div>
      </div>
      {omitted > 0 && (
        <p className="af-muted">
          The {formatNumber(omitted)} boxes furthest back are left out.{' '}
          <a href={hrefOf({ session: origin.sessionId, ref: boxes[0]!.ref })}>Go further back</a>
        </p>
      )}
    </>
  );
}

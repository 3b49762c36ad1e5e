import { useEffect, useState, type MouseEvent, type ReactElement } from 'react';
import { isRecord } from '../format.js';
import { nearestSpot } from './spots.js';
import { textOf } from './table-data.js';
import type { Drawing } from './vega.js';

interface TooltipProps {
  readonly content: unknown;
  readonly clientX: number;
  readonly clientY: number;
}

/** Shows the tooltip of the mark that is pointed at, or tapped. */
export function ChartImage({ drawing, alt }: { drawing: Drawing; alt: string }): ReactElement {
  const [tooltip, setTooltip] = useState<TooltipProps>();
  const hide = (): void => setTooltip(undefined);

  useEffect(() => {
    document.addEventListener('scroll', hide, { capture: true });
    return () => document.removeEventListener('scroll', hide, { capture: true });
  }, []);

  function show({ currentTarget, clientX, clientY }: MouseEvent): void {
    const { left, top } = currentTarget.getBoundingClientRect();
    const spot = nearestSpot(drawing.spots, { x: clientX - left, y: clientY - top }, drawing.hasRows);
    setTooltip(spot && { content: spot.tooltip, clientX, clientY });
  }

  return (
    <>
      <img src={drawing.url} alt={alt} onMouseMove={show} onClick={show} onMouseLeave={hide} />
      {tooltip && <Tooltip {...tooltip} />}
    </>
  );
}

/** It opens towards the middle of the window, so that it stays inside. */
function Tooltip({ content, clientX, clientY }: TooltipProps): ReactElement {
  const across = `${(-100 * clientX) / window.innerWidth}%`;
  const down = clientY < window.innerHeight / 2 ? '16px' : 'calc(-100% - 16px)';
  return (
    <div
      role="tooltip"
      className="af-tooltip"
      style={{ left: clientX, top: clientY, translate: `${across} ${down}` }}
    >
      {isRecord(content) ? (
        Object.entries(content).map(([name, value]) => (
          <div key={name}>
            {name}: <b>{textOf(value)}</b>
          </div>
        ))
      ) : (
        <b>{textOf(content)}</b>
      )}
    </div>
  );
}

import { clsx } from 'clsx';
import { type KeyboardEvent, type PointerEvent, type ReactNode, useState } from 'react';
import { FIGURE_KINDS, type Figure } from '../../../domain/figures.ts';
import type { Tally } from '../../../domain/schemas/insights.ts';
import { t } from '../../lib/text/t.ts';
import { formatBasis, formatValue } from './format.ts';

const text = t.insights;

const HEIGHT = 56;
/** A value of nothing is a stub, which tells it from a day with no data. */
const STUB = 2;

interface Props {
  figure: Figure;
  series: Tally[];
  /** The name of each bar's day or month. */
  stretches: string[];
}

/** Bars over time. To a keyboard and a screen reader it is a slider, which reads out one bar at a time. */
export function Chart({ figure, series, stretches }: Props): ReactNode {
  const [pointed, setPointed] = useState<number>();
  const last = series.length - 1;
  const current = pointed ?? last;
  const isShare = FIGURE_KINDS[figure] === 'share';
  const top = isShare ? 1 : Math.max(1, ...series.map(({ amount }) => amount));
  const slot = 100 / series.length;
  const point = (index: number): void => setPointed(Math.max(0, Math.min(last, index)));

  function onPointerMove({ currentTarget, clientX }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    point(Math.floor(((clientX - left) / width) * series.length));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const [back, on] = [current - 1, current + 1];
    const to = { ArrowLeft: back, ArrowDown: back, ArrowRight: on, ArrowUp: on, Home: 0, End: last }[
      event.key
    ];
    if (to === undefined) return;
    event.preventDefault();
    point(to);
  }

  const reading = text.point(stretches[current] ?? '', describe(figure, series[current]));
  return (
    <div
      role="slider"
      tabIndex={0}
      aria-label={text.overTime(text.figures[figure].title)}
      aria-valuemin={0}
      aria-valuemax={last}
      aria-valuenow={current}
      aria-valuetext={reading}
      onPointerMove={onPointerMove}
      onPointerDown={onPointerMove}
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setPointed(undefined)}
      onFocus={() => point(current)}
      onBlur={() => setPointed(undefined)}
      onKeyDown={onKeyDown}
      className="touch-pan-y select-none rounded-sm text-[11px] text-muted tabular-nums leading-4 outline-offset-4"
    >
      <p className="text-right">{formatValue(figure, { amount: top, size: 1 })}</p>
      <svg aria-hidden="true" width="100%" height={HEIGHT + 1}>
        <line x2="100%" y1={0.5} y2={0.5} strokeDasharray="2 3" className="stroke-line-strong" />
        <line x2="100%" y1={HEIGHT + 0.5} y2={HEIGHT + 0.5} className="stroke-line-strong" />
        {pointed !== undefined && (
          <rect x={`${pointed * slot}%`} width={`${slot}%`} height={HEIGHT} className="fill-hover" />
        )}
        {series.map(({ amount, size }, index) => {
          if (size === 0) return null;
          const height = Math.max(STUB, (amount / (isShare ? size : top)) * HEIGHT);
          return (
            <rect
              key={stretches[index]}
              x={`${(index + 0.15) * slot}%`}
              y={HEIGHT - height}
              width={`${slot * 0.7}%`}
              height={height}
              rx={1.5}
              className={clsx('fill-accent', index !== pointed && 'opacity-75')}
            />
          );
        })}
      </svg>
      {pointed === undefined ? (
        <p className="mt-1 flex justify-between">
          <span>{stretches[0]}</span>
          <span>{stretches[last]}</span>
        </p>
      ) : (
        <p className="mt-1 truncate font-medium text-ink">{reading}</p>
      )}
    </div>
  );
}

function describe(figure: Figure, tally: Tally | undefined): string {
  if (!tally?.size) return text.noData;
  const join = FIGURE_KINDS[figure] === 'count' ? text.count : text.reading;
  return join(formatValue(figure, tally), formatBasis(figure, tally));
}

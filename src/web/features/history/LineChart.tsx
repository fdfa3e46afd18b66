import type { JSX } from 'preact';

interface LineChartProps {
  readonly points: readonly number[];
  /** The bottom and the top of the scale. */
  readonly range: readonly [number, number];
  format(value: number): string;
  /** What a screen reader says in place of the picture. */
  readonly label: string;
  /** The words under its two ends. */
  readonly ends?: readonly string[];
  readonly caption: string;
}

/** Only the lines stretch: the labels are text. */
export function LineChart({
  points,
  range: [low, high],
  format,
  label,
  ends = [],
  caption,
}: LineChartProps): JSX.Element {
  const places = points.map((value, index) => {
    const x = points.length > 1 ? (100 * index) / (points.length - 1) : 50;
    return `${x.toFixed(1)} ${((100 * (high - value)) / (high - low)).toFixed(1)}`;
  });
  return (
    <figure class="history-chart">
      <div class="history-scale" aria-hidden="true">
        {[high, (high + low) / 2, low].map((value) => (
          <span key={value}>{format(value)}</span>
        ))}
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={label}>
        <path class="history-grid" d="M0 0H100M0 50H100M0 100H100" />
        {points.length > 1 && <path class="history-area" d={`M${places.join('L')}V100H0z`} />}
        <path class="history-line" d={`M${places.join('L')}`} />
        <path class="history-dots" d={places.map((place) => `M${place}h0`).join('')} />
      </svg>
      <div class="history-dates" aria-hidden="true">
        {[...new Set(ends)].map((end) => (
          <span key={end}>{end}</span>
        ))}
      </div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

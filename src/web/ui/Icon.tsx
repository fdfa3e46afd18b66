import type { JSX } from 'preact';

const SIGNAL = 'M2 9a15 15 0 0120 0M5.5 13a10 10 0 0113 0M9 16.5a5 5 0 016 0M12 20v.1';

/** Path data, stroked in a box of 24. */
const PATHS = {
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
  first: 'M18 6l-6 6 6 6M7 6v12',
  last: 'M6 6l6 6-6 6M17 6v12',
  close: 'M6 6l12 12M18 6L6 18',
  menu: 'M4 6h16M4 12h16M4 18h16',
  friends: 'M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM2 20c0-8 14-8 14 0M16 4.5c4 1 4 5 0 6M19 15c2 1 3 3 3 5',
  calendar: 'M4 6h16v14H4zM4 11h16M8 3v5M16 3v5',
  chart: 'M4 4v16h16M8 15l4-5 3 3 5-7',
  ladder: 'M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10',
  puzzle: 'M4 8h4.5a2.6 2.6 0 114 0H17v4a2.6 2.6 0 110 4v4H4v-4a2.6 2.6 0 100-4z',
  scales: 'M12 4v16M8 20h8M5 7h14M5 7l-3 7a3.2 3.2 0 006 0zM19 7l-3 7a3.2 3.2 0 006 0z',
  book: 'M12 7C10 5 6 4.5 3 5v13c3-.5 7 0 9 2 2-2 6-2.5 9-2V5c-3-.5-7 0-9 2zM12 7v13',
  sliders: 'M4 7h8M18 7h2M4 17h2M12 17h8M15 4a3 3 0 100 6 3 3 0 000-6zM9 14a3 3 0 100 6 3 3 0 000-6z',
  cards: 'M10 3h11v15H10zM6 6l-3 1 4 14 7-2',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4',
  undo: 'M9 4L4 9l5 5M4 9h10a6 6 0 010 12h-3',
  bulb: 'M9 17v-2a6.5 6.5 0 116 0v2zM10 21h4',
  speech: 'M4 5h16v11H11l-5 4v-4H4z',
  signal: SIGNAL,
  noSignal: `${SIGNAL}M4 3l16 18`,
  tick: 'M4 13l5 5L20 6',
  dash: 'M5 12h14',
  plus: 'M5 12h14M12 5v14',
  cup: 'M7 4h10v6a5 5 0 01-10 0zM7 6H4c0 4 1 5 3 5M17 6h3c0 4-1 5-3 5M12 15v5M8 20h8',
  alert: 'M12 4v10M12 19v.1',
} as const;

export type IconName = keyof typeof PATHS;

/** Only decoration: whatever holds it has a name of its own. */
export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

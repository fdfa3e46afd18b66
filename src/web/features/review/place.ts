/** Where in a review the reader is. It is all in the address, so a link, a reload and Back each find it again. */

import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Game } from '../../../rules/game.ts';
import type { Seat } from '../../../rules/seats.ts';
import { settings } from '../../data/settings.ts';
import { type Path, paths } from '../../platform/paths.ts';
import { back, go, type Route, routeBehind } from '../../platform/router.ts';

/** The table once `done` actions of a hand have been taken. */
export interface Step {
  readonly hand: number;
  readonly done: number;
}

/** Each is reached from one that is less deep. */
const DEPTHS = { summary: 0, steps: 1, line: 2, retry: 2 } as const;

export interface Place {
  readonly page: keyof typeof DEPTHS;
  /** An index into the game's steps. */
  readonly step: number;
  readonly seat: Seat;
  readonly faceUp: boolean;
  /** On the page of a line: its name, and how many steps along it. */
  readonly line: string;
  readonly along: number;
}

export function stepsOf({ hands }: Game): Step[] {
  return hands.flatMap(({ actions }, hand) =>
    Array.from({ length: actions.length + 1 }, (_, done) => ({ hand, done })),
  );
}

export function indexOfStep(steps: readonly Step[], hand: number, done: number): number {
  return Math.max(
    steps.findLastIndex((step) => step.hand === hand && step.done <= done),
    0,
  );
}

function pageIn(query: URLSearchParams): Place['page'] {
  if (query.has('retry')) return 'retry';
  if (query.has('line')) return 'line';
  return query.has('hand') ? 'steps' : 'summary';
}

function readPlace(query: URLSearchParams, steps: readonly Step[], seats: readonly Seat[]): Place {
  return {
    page: pageIn(query),
    step: indexOfStep(steps, Number(query.get('hand')) - 1, Number(query.get('step'))),
    seat: seats.find((seat) => seat === query.get('seat')) ?? seats[0],
    faceUp: settings.peek().faceUp && !query.has('seen'),
    line: query.get('line') ?? '',
    along: Math.max(Math.trunc(Number(query.get('along'))) || 0, 0),
  };
}

/** Which game of a match file the address names. */
export function gameIn({ query }: Route): number | undefined {
  return Number(query.get('game')) || undefined;
}

function pathTo(route: Route, { page, step, seat, faceUp, line, along }: Place, steps: readonly Step[]): Path {
  const at = page === 'summary' ? {} : { hand: steps[step].hand + 1, step: steps[step].done };
  // The switch is a setting. An address that overrides it goes on doing so until the hands are turned up.
  const seen = route.query.has('seen') && !faceUp;
  const deeper = page === 'line' ? { line, along } : { retry: page === 'retry' };
  return paths.review(route.parts[0], { game: gameIn(route), seat, ...at, seen, ...deeper });
}

function isJustBehind(route: Route, page: Place['page']): boolean {
  const behind = routeBehind();
  const isSameGame = behind?.screen === route.screen && behind.parts[0] === route.parts[0];
  return isSameGame && gameIn(behind) === gameIn(route) && pageIn(behind.query) === page;
}

/** Browsers refuse a page that rewrites its address as fast as a held key repeats. */
const SETTLE_MS = 250;

/**
 * Going down a page adds an entry to the browser's history, and coming up goes Back. Lesser moves add none.
 * The first of `seats` is the one shown unless the address names another.
 */
export function usePlace(
  route: Route,
  steps: readonly Step[],
  seats: readonly Seat[],
): [Place, (to: Partial<Place>) => void] {
  const addressed = useMemo(() => readPlace(route.query, steps, seats), [route, steps, seats]);
  const [moved, setMoved] = useState({ route, place: addressed });
  const place = moved.route === route ? moved.place : addressed;
  const settling = useRef<ReturnType<typeof setTimeout>>(undefined);
  useLayoutEffect(() => () => clearTimeout(settling.current), [route]);

  const pathOf = (at: Place): Path => pathTo(route, at, steps);
  function move(change: Partial<Place>): void {
    const next = { ...place, ...change };
    clearTimeout(settling.current);
    if (next.page === place.page) {
      setMoved({ route, place: next });
      settling.current = setTimeout(() => go(pathOf(next), { replace: true }), SETTLE_MS);
    } else if (DEPTHS[next.page] > DEPTHS[place.page]) {
      go(pathOf(place), { replace: true });
      go(pathOf(next));
    } else if (isJustBehind(route, next.page)) back();
    else go(pathOf(next), { replace: true });
  }
  return [place, move];
}

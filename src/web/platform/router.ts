/**
 * Follows the address after `#`, which any static host can serve and the Back button follows.
 *
 *     go(paths.review('abc', { hand: 3 }));  // route: { screen: 'review', parts: ['abc'], query: hand=3 }
 */

import { signal } from '@preact/signals';
import { type Path, paths } from './paths.ts';

export interface Route {
  readonly screen: string;
  readonly parts: readonly string[];
  readonly query: URLSearchParams;
}

export interface ScreenProps {
  readonly route: Route;
}

const MAX_ADDRESS_LENGTH = 2000;

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function routeOf(hash: string): Route {
  const [path, ...query] = hash.slice(1, MAX_ADDRESS_LENGTH).split('?');
  const [screen = 'home', ...parts] = path.split('/').filter(Boolean).map(decode);
  return { screen, parts, query: new URLSearchParams(query.join('?')) };
}

let hash = location.hash;
export const route = signal(routeOf(hash));

/** How many of our pages lie behind this one, and the nearest. Each history entry keeps its own, so it survives a reload. */
let entry: { readonly depth: number; readonly behind?: string } = history.state ?? { depth: 0 };
history.replaceState(entry, '');

function arrive(): void {
  if (!history.state) scrollTo(0, 0);
  entry = history.state ?? { depth: entry.depth + 1, behind: hash };
  history.replaceState(entry, '');
  hash = location.hash;
  route.value = routeOf(hash);
}

/** Where Back leads, if that is one of our pages. */
export function routeBehind(): Route | null {
  return entry.behind === undefined ? null : routeOf(entry.behind);
}

addEventListener('hashchange', arrive);

/**
 * Rewrites this page's address and leaves its screen alone. The address changes a moment before `hashchange` tells of
 * it, and a rewrite in that moment would pull the reader back, so it is refused.
 */
export function readdress(path: Path): boolean {
  if (location.hash !== hash) return false;
  history.replaceState(entry, '', path);
  hash = location.hash;
  return true;
}

/** With `replace`, Back skips the page being left. */
export function go(path: Path, { replace = false } = {}): void {
  if (!replace) history.pushState(null, '', path);
  else if (!readdress(path)) return;
  arrive();
}

/** Like the browser's Back, except that someone who came by a deep link goes to the first screen. */
export function back(): void {
  if (entry.depth > 0) history.back();
  else go(paths.home(), { replace: true });
}

/** The whole address of a path, for sharing. */
export function linkTo(path: Path): string {
  return new URL(path, location.href).href;
}

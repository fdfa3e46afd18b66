import type { Route } from '../../platform/router.ts';
import { type Reading, readAddress } from './address.ts';

/** What the screen reads from an address, which may leave out its `#/settle/`. */
export function read(address: string): Reading {
  const [place, query] = address.replace(/^#\/settle\/?/, '').split('?');
  const route: Route = { screen: 'settle', parts: place ? [place] : [], query: new URLSearchParams(query) };
  return readAddress(route, {});
}

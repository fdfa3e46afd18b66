/** A night that is played with real cards, and kept by a server. */
import type { JSX } from 'preact';
import { Organiser } from '../../../night/Organiser.tsx';
import { Projector } from '../../../night/Projector.tsx';
import { paths } from '../../../platform/paths.ts';
import type { ScreenProps } from '../../../platform/router.ts';
import type { ServedNight } from './served-night.ts';

export function Hall({ served, route }: ScreenProps & { served: ServedNight }): JSX.Element {
  if (!served.room.value?.isOrganiser) return <Projector night={served.night.value} />;
  return <Organiser desk={served} view={route.parts[1]} pathTo={(view) => paths.room(served.code, view)} />;
}

/** A night that is played with real cards, and kept by a server so that the players' phones can follow it. */
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { messagesOf } from '../../../../text/messages.ts';
import { changeNight } from '../../../data/nights.ts';
import { ticketFor } from '../../../data/tickets.ts';
import { Organiser } from '../../../night/Organiser.tsx';
import { type Invitation, Projector } from '../../../night/Projector.tsx';
import { usePlan } from '../../../night/planning.ts';
import { useNights } from '../../../night/use-nights.ts';
import { type NightView, paths } from '../../../platform/paths.ts';
import { go, type ScreenProps } from '../../../platform/router.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { spokenCode } from '../code.ts';
import { useSite } from '../SharedLink.tsx';
import { LineStatus } from '../Status.tsx';
import { HallPhone } from './HallPhone.tsx';
import { MoveDialog, RoomInvite } from './RoomInvite.tsx';
import type { ServedNight } from './served-night.ts';
import './hall.css';

const t = messagesOf('hall');
const night = messagesOf('night');
const online = messagesOf('online');

interface HallProps extends ScreenProps {
  readonly served: ServedNight;
}

/** Leads to the organiser's own copy, from which a night can go on without its server. */
export function OwnCopyLink({ code }: { code: string }): JSX.Element | null {
  const kept = useNights()?.find(({ room }) => room === code);
  if (!kept) return null;
  return (
    <a class="button" href={paths.night(kept.id)}>
      {night('served.leave')}
    </a>
  );
}

/** Keeps a copy on the organiser's device, for the season, the export, and the loss of the server. Gives its id. */
function useOwnCopy({ code, night: { value: current } }: ServedNight): string | undefined {
  const all = useNights();
  const id = all && (all.find(({ room }) => room === code)?.id ?? `hall-${code}`);
  useLayoutEffect(() => {
    // Without a ticket, the night has been taken on without the server in another window.
    if (!id || !ticketFor(code)) return;
    void changeNight(id, (kept) =>
      JSON.stringify(kept?.night) === JSON.stringify(current)
        ? kept
        : { id, createdAt: Date.now(), ...kept, room: code, changedAt: Date.now(), night: current },
    );
  }, [id, current]);
  return id;
}

function useInvitation(served: ServedNight): Invitation | undefined {
  const { site, isOnlyHere } = useSite(served);
  return isOnlyHere ? undefined : { link: new URL(paths.room(served.code), site).href, code: spokenCode(served.code) };
}

function OrganisersHall({ served, route }: HallProps): JSX.Element {
  const { code } = served;
  const view = route.parts[1] as NightView | undefined;
  const [isMoving, setMoving] = useState(false);
  const invitation = useInvitation(served);
  const keptAs = useOwnCopy(served);
  usePlan(served);
  const invite = (isOpen: boolean): void => go(paths.room(code, view, { invite: isOpen }), { replace: true });
  const above = served.status.value !== 'connected' && (
    <div class="row hall-line">
      <LineStatus table={served} />
      <OwnCopyLink code={code} />
    </div>
  );
  const actions = (
    <button type="button" class="button" onClick={() => invite(true)}>
      {night('phones')}
    </button>
  );
  const options = (
    <>
      <button type="button" class="button" onClick={() => setMoving(true)}>
        {online('moveSeat')}
      </button>
      <OwnCopyLink code={code} />
    </>
  );
  return (
    <>
      <Organiser
        desk={served}
        pathTo={(to) => paths.room(code, to)}
        {...{ view, invitation, keptAs, above, actions, options }}
      />
      {route.query.has('invite') && (
        <Dialog title={t('title')} onClose={() => invite(false)}>
          <p>{t('invite')}</p>
          <RoomInvite served={served} isNextStep />
        </Dialog>
      )}
      {isMoving && <MoveDialog served={served} onClose={() => setMoving(false)} />}
    </>
  );
}

function Wall({ served }: { served: ServedNight }): JSX.Element {
  return <Projector night={served.night.value} invitation={useInvitation(served)} />;
}

export function Hall({ served, route }: HallProps): JSX.Element {
  if (served.room.value?.isOrganiser) return <OrganisersHall served={served} route={route} />;
  return route.parts[1] === 'projector' ? <Wall served={served} /> : <HallPhone served={served} />;
}

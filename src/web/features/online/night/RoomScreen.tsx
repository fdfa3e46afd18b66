/** A served night's link leads here. Without a code, it makes an online night. */
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { messagesOf } from '../../../../text/messages.ts';
import { dropTicket } from '../../../data/tickets.ts';
import { paths } from '../../../platform/paths.ts';
import type { ScreenProps } from '../../../platform/router.ts';
import { Page } from '../../../ui/Page.tsx';
import { parseCode } from '../code.ts';
import { OtherDeviceLink, TakeSeatPage } from '../MoveSeat.tsx';
import { checkServer, type Trouble, TroublePage, troubleFor } from '../Trouble.tsx';
import { Hall, OwnCopyLink } from './Hall.tsx';
import { HallFrom } from './HallFrom.tsx';
import { NewRoom } from './NewRoom.tsx';
import { OnlineNight } from './OnlineNight.tsx';
import { askOnce, nightAt, reasonText } from './served-night.ts';

const t = messagesOf('night');
const online = messagesOf('online');

function Visit({ code, route, onRetry }: ScreenProps & { code: string; onRetry(): void }): JSX.Element {
  const served = useMemo(() => nightAt(code), []);
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  useEffect(() => void checkServer().then(setTrouble), []);
  const [room, dismissal] = [served.room.value, served.dismissal.value];

  function retry(): void {
    if (dismissal === 'moved') dropTicket(code);
    onRetry();
  }

  const obstacle = dismissal ? (troubleFor(dismissal) ?? 'unavailable') : !room && trouble;
  if (obstacle) {
    return (
      <TroublePage title={t('night')} trouble={obstacle} text={dismissal && reasonText(dismissal)} onRetry={retry}>
        {obstacle === 'moved' && <OtherDeviceLink path={paths.room(code, undefined, { seat: true })} />}
        <OwnCopyLink code={code} />
      </TroublePage>
    );
  }
  if (room?.online) return <OnlineNight served={served} room={{ ...room, online: room.online }} />;
  if (room) return <Hall served={served} route={route} />;
  return (
    <Page title={t('night')}>
      <p role="status">{online('connecting')}</p>
    </Page>
  );
}

export function RoomScreen({ route }: ScreenProps): JSX.Element {
  const [attempt, setAttempt] = useState(0);
  const retry = (): void => setAttempt(attempt + 1);
  const from = route.query.get('from');
  if (route.parts.length === 0) return from ? <HallFrom id={from} /> : <NewRoom />;
  const [code, given] = [parseCode(route.parts[0]), route.query.get('seat')];
  if (!code)
    return <TroublePage title={t('night')} trouble="noSuchTable" text={reasonText('noSuchTable')} onRetry={retry} />;
  if (given === null) return <Visit key={`${code} ${attempt}`} code={code} route={route} onRetry={retry} />;
  return (
    <TakeSeatPage
      key={`${code} ${given}`}
      code={code}
      seatCode={given}
      path={paths.room(code)}
      move={(token, seatCode) => askOnce({ type: 'move', night: code, token, seatCode })}
    />
  );
}

/** Puts one of this device's nights on the server, once the organiser knows what that means. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messagesOf } from '../../../../text/messages.ts';
import { changeNight, type KeptNight } from '../../../data/nights.ts';
import { useNights } from '../../../night/use-nights.ts';
import { paths } from '../../../platform/paths.ts';
import { go } from '../../../platform/router.ts';
import { notify } from '../../../ui/Notices.tsx';
import { Page } from '../../../ui/Page.tsx';
import { checkServer, type Trouble, troubleText } from '../Trouble.tsx';
import { makeRoom } from './served-night.ts';

const t = messagesOf('hall');
const night = messagesOf('night');

function Offer({ kept }: { kept: KeptNight }): JSX.Element {
  const [isBusy, setBusy] = useState(false);
  const [trouble, setTrouble] = useState<Trouble | null>();
  useEffect(() => void checkServer().then(setTrouble), []);
  async function serve(): Promise<void> {
    setBusy(true);
    const made = await makeRoom(kept.night);
    if ('problem' in made) {
      setBusy(false);
      return notify('night', made.problem, { problem: true });
    }
    await changeNight(kept.id, (latest) => latest && { ...latest, room: made.code });
    go(paths.room(made.code, undefined, { invite: true }), { replace: true });
  }
  if (trouble === 'outdated') return <p role="alert">{troubleText(trouble)}</p>;
  if (trouble) return <p role="alert">{t(trouble === 'noServer' ? trouble : 'unreachable')}</p>;
  return (
    <>
      <p>{t('about')}</p>
      <p class="muted">{t('aboutServer')}</p>
      <button type="button" class="button primary" disabled={isBusy || trouble === undefined} onClick={serve}>
        {t('serve')}
      </button>
    </>
  );
}

export function HallFrom({ id }: { id: string }): JSX.Element {
  const all = useNights();
  const kept = all?.find((one) => one.id === id);
  return <Page title={t('title')}>{kept ? <Offer kept={kept} /> : all && <p>{night('notHere')}</p>}</Page>;
}

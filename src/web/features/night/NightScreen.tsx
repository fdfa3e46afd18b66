/** A night that this device keeps. */
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { messagesOf } from '../../../text/messages.ts';
import type { KeptNight } from '../../data/nights.ts';
import { dropTicket } from '../../data/tickets.ts';
import { Organiser } from '../../night/Organiser.tsx';
import { useNights } from '../../night/use-nights.ts';
import { titleOf } from '../../night/wording.ts';
import { paths } from '../../platform/paths.ts';
import { go, type ScreenProps } from '../../platform/router.ts';
import { Confirmation } from '../../ui/Confirmation.tsx';
import { Loading } from '../../ui/lazy.tsx';
import { Page } from '../../ui/Page.tsx';
import { keep, localDesk, offServer, roomOf } from './local-desk.ts';

const t = messagesOf('night');

function Deletion({ id, night }: KeptNight): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  async function remove(): Promise<void> {
    await keep(id, () => undefined);
    go(paths.nights(), { replace: true });
  }
  return (
    <>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        {t('options.delete')}
      </button>
      {isAsking && (
        <Confirmation step={t('options.delete')} onConfirm={remove} onClose={() => setAsking(false)}>
          <p>{t('options.deleteAbout', { title: titleOf(night) })}</p>
        </Confirmation>
      )}
    </>
  );
}

function LocalNight({ kept, view }: { kept: KeptNight; view: string | undefined }): JSX.Element {
  const { id } = kept;
  const desk = useMemo(() => localDesk(kept), [id]);
  const actions = !kept.night.isOver && (
    <a class="button" href={paths.room(undefined, undefined, { from: id })}>
      {t('phones')}
    </a>
  );
  return (
    <Organiser
      desk={desk}
      view={view}
      pathTo={(to) => paths.night(id, to)}
      keptAs={id}
      actions={actions}
      options={<Deletion {...kept} />}
    />
  );
}

/** A copy is never changed while a server has the night, or the two would part. */
function ServedCopy({ kept, code }: { kept: KeptNight; code: string }): JSX.Element {
  async function leave(): Promise<void> {
    dropTicket(code);
    await keep(kept.id, (latest) => latest && offServer(latest));
  }
  return (
    <Page title={titleOf(kept.night)}>
      <p>{t('served.about')}</p>
      <a class="button primary" href={paths.room(code)}>
        {t('served.open')}
      </a>
      <section class="section">
        <p>{t('served.leaveAbout')}</p>
        <button type="button" class="button" onClick={leave}>
          {t('served.leave')}
        </button>
      </section>
    </Page>
  );
}

export function NightScreen({ route }: ScreenProps): JSX.Element {
  const [id, view] = route.parts;
  const all = useNights();
  const kept = all?.find((one) => one.id === id);
  const code = kept && roomOf(kept);
  if (kept && code) return <ServedCopy kept={kept} code={code} />;
  if (kept) return <LocalNight key={id} kept={kept} view={view} />;
  if (!all) return <Loading />;
  return (
    <Page title={t('night')}>
      <p>{t('notHere')}</p>
      <a class="button" href={paths.nights()}>
        {t('list.all')}
      </a>
    </Page>
  );
}

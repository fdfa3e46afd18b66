/** A night that this device keeps. */
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { messagesOf } from '../../../text/messages.ts';
import type { KeptNight } from '../../data/nights.ts';
import { Organiser } from '../../night/Organiser.tsx';
import { titleOf } from '../../night/wording.ts';
import { paths } from '../../platform/paths.ts';
import { go, type ScreenProps } from '../../platform/router.ts';
import { Confirmation } from '../../ui/Confirmation.tsx';
import { Loading } from '../../ui/lazy.tsx';
import { Page } from '../../ui/Page.tsx';
import { keep, localDesk } from './local-desk.ts';
import { useNights } from './use-nights.ts';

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
  const repeat = (
    <a class="button" href={paths.nights('new', { like: id })}>
      {t('options.repeat')}
    </a>
  );
  const afterwards = (
    <>
      {repeat}
      <a class="button" href={paths.nights('season')}>
        {t('season')}
      </a>
    </>
  );
  const options = (
    <div class="row">
      {repeat}
      <Deletion {...kept} />
    </div>
  );
  return (
    <Organiser desk={desk} view={view} pathTo={(to) => paths.night(id, to)} afterwards={afterwards} options={options} />
  );
}

export function NightScreen({ route }: ScreenProps): JSX.Element {
  const [id, view] = route.parts;
  const all = useNights();
  const kept = all?.find((one) => one.id === id);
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

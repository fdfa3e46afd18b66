/** The way in: this device's nights, a new one, and the season. With no nights yet, it is the new one's form. */
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { playersHere } from '../../../night/night.ts';
import { messagesOf } from '../../../text/messages.ts';
import { type KeptNight, unreadableNights } from '../../data/nights.ts';
import { useNights } from '../../night/use-nights.ts';
import { titleOf } from '../../night/wording.ts';
import { paths } from '../../platform/paths.ts';
import type { ScreenProps } from '../../platform/router.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Loading } from '../../ui/lazy.tsx';
import { Page } from '../../ui/Page.tsx';
import { roomOf } from './local-desk.ts';
import { NewNight } from './NewNight.tsx';
import { Season } from './Season.tsx';
import './nights.css';

const t = messagesOf('night');

function Entry(kept: KeptNight): JSX.Element {
  const { id, night, createdAt } = kept;
  const code = roomOf(kept);
  const { format, rounds, isOver } = night;
  const facts = [
    t('date', { date: createdAt }),
    t('list.players', { players: isOver ? night.players.length : playersHere(night).length }),
    isOver ? t('list.over') : t('roundOf', { round: Math.max(rounds.length, 1), rounds: format.rounds }),
  ];
  return (
    <li>
      <a href={code ? paths.room(code) : paths.night(id)}>
        <span>
          <b>{titleOf(night)}</b>{' '}
          <small class="muted">{facts.map((fact) => fact.replaceAll(' ', '\u00a0')).join(' · ')}</small>
        </span>
        <Icon name="forward" />
      </a>
    </li>
  );
}

function List({ all }: { all: readonly KeptNight[] }): JSX.Element {
  return (
    <>
      <div class="button-grid">
        <a class="button primary" href={paths.nights('new')}>
          {t('new')}
        </a>
        <a class="button" href={paths.nights('new', { like: all[0].id })}>
          {t('list.repeatLast')}
        </a>
        <a class="button" href={paths.nights('season')}>
          {t('season')}
        </a>
      </div>
      <ul class="night-list">
        {all.map((kept) => (
          <Entry key={kept.id} {...kept} />
        ))}
      </ul>
      <p class="muted">{t('list.kept')}</p>
    </>
  );
}

export function NightsScreen({ route }: ScreenProps): JSX.Element {
  const all = useNights();
  // The form must outlast the saving of the first night, which comes before its seating.
  const wasEmpty = useRef<boolean>(undefined);
  if (!all) return <Loading />;
  wasEmpty.current ??= all.length === 0;
  const [page] = route.parts;
  if (page === 'season') {
    return (
      <Page key={page} title={t('season')}>
        <Season all={all} />
      </Page>
    );
  }
  const last = all.find(({ id }) => id === route.query.get('like'));
  const isNew = page === 'new' || wasEmpty.current || all.length === 0;
  return (
    <Page key={page} title={t(page === 'new' ? 'new' : 'night')}>
      {unreadableNights.value > 0 && (
        <p class="night-note">{t('list.unreadable', { count: unreadableNights.value })}</p>
      )}
      {isNew ? <NewNight key={last?.id} last={last?.night} /> : <List all={all} />}
    </Page>
  );
}

import type { JSX } from 'preact';
import { messagesOf } from '../../text/messages.ts';
import { install, installOffer } from '../platform/install.ts';
import { updateIsReady } from '../platform/offline.ts';
import { paths } from '../platform/paths.ts';
import { Icon } from '../ui/Icon.tsx';
import { useHeading } from '../ui/Page.tsx';
import { updateApp } from '../ui/update.ts';
import { DailyEntry, Entry, LessonEntry, PuzzlesEntry } from './Entries.tsx';
import { Cards, HomeTable } from './HomeTable.tsx';
import { LadderEntry } from './LadderEntry.tsx';
import { LiveTableEntry, useLiveTables } from './LiveTables.tsx';
import { RatingEntry } from './RatingEntry.tsx';
import { useSaved } from './saved.ts';
import './home.css';

const t = messagesOf('home');
const app = messagesOf('app');

/** The server marks the page: see server/site.ts. */
const HAS_OPEN_TABLES = 'openTables' in document.documentElement.dataset;

const BOWERS = ['JD', 'JH'] as const;

const PLACES = [
  ['history', 'chart'],
  ['help', 'book'],
  ['settings', 'sliders'],
] as const;

function Places(): JSX.Element {
  return (
    <nav aria-label={t('places')}>
      {PLACES.map(([place, icon]) => (
        <a key={place} class="button quiet" href={paths[place]()}>
          <Icon name={icon} />
          {t(`place.${place}`)}
        </a>
      ))}
    </nav>
  );
}

function Foot(): JSX.Element {
  return (
    <footer>
      {updateIsReady.value && (
        <button type="button" class="button" onClick={updateApp}>
          {t('update')}
        </button>
      )}
      {installOffer.value && (
        <button type="button" class="button quiet" onClick={install}>
          {t('install')}
        </button>
      )}
    </footer>
  );
}

/** Until it is known what is waiting there is only the title, so that no button moves under a finger. */
export function HomeScreen(): JSX.Element {
  const heading = useHeading();
  const saved = useSaved();
  const tables = useLiveTables();
  return (
    <main class="home">
      <div>
        <header>
          <Cards cards={BOWERS} />
          <h1 ref={heading} tabIndex={-1}>
            {app('name')}
          </h1>
        </header>
        {saved && tables && (
          <>
            <div class="home-body">
              {tables.map((table) => (
                <LiveTableEntry key={table.code} {...table} />
              ))}
              <div class="home-column">
                <HomeTable solo={saved.solo} />
                <LessonEntry {...saved} />
                <LadderEntry {...saved} />
              </div>
              <div class="home-column">
                <RatingEntry {...saved} />
                <div class="paper home-panel home-practice">
                  <DailyEntry {...saved} />
                  <PuzzlesEntry />
                  <Entry href={paths.settle()} icon="scales" title={t('place.settle')} about={t('settleAbout')} />
                </div>
                <div class="home-panel home-company">
                  <Entry href={paths.friends()} icon="friends" title={t('place.friends')} about={t('friendsAbout')} />
                  <Entry href={paths.nights()} icon="cup" title={t('place.night')} about={t('nightAbout')} />
                  {HAS_OPEN_TABLES && (
                    <Entry href={paths.quick()} icon="cards" title={app('quickGame')} about={t('quickAbout')} />
                  )}
                </div>
              </div>
            </div>
            <Places />
            <Foot />
          </>
        )}
      </div>
    </main>
  );
}

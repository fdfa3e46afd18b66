import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { standingOf } from '../../rules/game.ts';
import { t as app } from '../../text/en/app.ts';
import { t } from '../../text/en/home.ts';
import { rulesName } from '../../text/rules.ts';
import { go } from '../app/router.ts';
import { CardFace } from '../cards/CardFace.tsx';
import { install, installOffer } from '../pwa/install.ts';
import { updateApp, updateIsReady } from '../pwa/offline.ts';
import { changeSettings, settings } from '../settings/settings.ts';
import { isFinished, type SoloGame } from '../solo/solo-game.ts';
import { soloSlot } from '../storage/slot.ts';
import { Icon } from '../theme/Icon.tsx';
import { useHeading } from '../theme/Page.tsx';
import './home.css';

/** The best hand in Euchre, with the right bower on top. */
const FAN = ['QH', 'KH', 'AH', 'JD', 'JH'] as const;

const PLACES = [
  ['friends', 'friends'],
  ['daily', 'calendar'],
  ['history', 'chart'],
  ['help', 'book'],
  ['settings', 'sliders'],
] as const;

function useGameInProgress(): SoloGame | undefined {
  const [saved, setSaved] = useState<SoloGame>();
  useLayoutEffect(() => {
    let stop = (): void => {};
    const loading = soloSlot.load().then((solo) => {
      setSaved(solo);
      stop = soloSlot.watch(setSaved);
    });
    return () => void loading.then(() => stop());
  }, []);
  return saved && !isFinished(saved) ? saved : undefined;
}

/** Pressing Play also declines the lesson, which How to play still leads to. */
function play(): void {
  if (settings.value.offerLesson) changeSettings({ offerLesson: false });
  go('/play?new');
}

function Start(): JSX.Element {
  const saved = useGameInProgress();
  const [us, them] = saved ? standingOf(saved.game).score : [0, 0];
  const { rules, opponents } = settings.value;
  return (
    <div class="home-start">
      {saved && (
        <button
          type="button"
          class="button primary"
          aria-label={t('continue')}
          aria-describedby="saved-score"
          onClick={() => go('/play')}
        >
          {t('continue')}
          <small id="saved-score">{t('score', { us, them })}</small>
        </button>
      )}
      <button type="button" class={saved ? 'button' : 'button primary'} onClick={play}>
        {t('play')}
      </button>
      <a class="button quiet home-setup" href="#/new">
        <span>{t('setup', { rules: rulesName(rules), level: opponents })}</span> <u>{t('change')}</u>
      </a>
    </div>
  );
}

function LessonOffer(): JSX.Element {
  return (
    <div class="home-lesson">
      <a class="button quiet" href="#/learn">
        <Icon name="cards" />
        {t('offerLesson')}
      </a>
      <button
        type="button"
        class="button quiet"
        aria-label={t('skipLesson')}
        onClick={() => changeSettings({ offerLesson: false })}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}

export function HomeScreen(): JSX.Element {
  const heading = useHeading();
  return (
    <main class="home">
      <header>
        <div class="home-fan">
          {FAN.map((card) => (
            <div key={card}>
              <CardFace card={card} />
            </div>
          ))}
        </div>
        <h1 ref={heading} tabIndex={-1}>
          {app('name')}
        </h1>
        <p>{t('tagline')}</p>
      </header>
      <div class="home-menu">
        <Start />
        <nav aria-label={t('places')}>
          {PLACES.map(([place, icon]) => (
            <a key={place} class="button" href={`#/${place}`}>
              <Icon name={icon} />
              {t(`place.${place}`)}
            </a>
          ))}
        </nav>
        {settings.value.offerLesson && <LessonOffer />}
        <div class="home-foot">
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
          <a class="button quiet" href="#/credits">
            {app('credits')}
          </a>
        </div>
      </div>
    </main>
  );
}

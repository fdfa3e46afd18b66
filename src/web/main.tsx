import { render } from 'preact';
import { App } from './app/App.tsx';
import { dropEchoes } from './app/echoes.ts';
import { showPressesFirst } from './app/press.ts';
import { SCREENS } from './app/screens.ts';
import { welcomeFiles } from './files/arrivals.ts';
import { keepOffline } from './pwa/offline.ts';
import { followLook } from './settings/follow.ts';
import { followLanguage, translate } from './settings/translate.ts';
import { wakeBots } from './solo/bots.ts';

/** The rest of the site is fetched for offline use only after the first deal has had the network to itself. */
const HEAD_START_MS = 2000;

async function start(): Promise<void> {
  followLook();
  dropEchoes();
  showPressesFirst();
  await followLanguage();
  render(<App />, document.getElementById('app') as HTMLElement);
  welcomeFiles();
  await Promise.allSettled([SCREENS.play().then(translate), wakeBots()]);
  await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
}

void keepOffline(start());

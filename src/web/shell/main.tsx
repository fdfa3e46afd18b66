import { render } from 'preact';
import { settings } from '../data/settings.ts';
import { moveNameToSettings } from '../data/tickets.ts';
import { dropDoubleTaps } from '../platform/double-taps.ts';
import { keepOffline } from '../platform/offline.ts';
import { wakeBots } from '../platform/workers.ts';
import { App, loadPlayScreen } from './App.tsx';
import { welcomeFiles } from './arrivals.ts';
import { followLanguage, followLook, followSound } from './follow.ts';
import { reportIncidents } from './incidents.ts';
import { reviewQuietly } from './quiet-reviews.ts';
import { keepServerRunning } from './windows-app.ts';

/** The rest of the site is fetched for offline use only after the first deal has had the network to itself. */
const HEAD_START_MS = 2000;

async function start(root: HTMLElement): Promise<void> {
  keepServerRunning();
  moveNameToSettings();
  followLook();
  followSound();
  dropDoubleTaps(() => settings.peek().pace !== 'instant');
  await followLanguage();
  reportIncidents();
  render(<App />, root);
  welcomeFiles();
  await Promise.allSettled([loadPlayScreen(), wakeBots(settings.peek().rules)]);
  reviewQuietly();
  await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
}

// In a browser that is too old, a sentence has taken its place.
const root = document.getElementById('app');
if (root) void keepOffline(start(root));

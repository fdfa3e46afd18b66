/** The route table: which screen each address shows. */
import type { ComponentType, JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { messagesOf } from '../../text/messages.ts';
import type { ScreenName } from '../platform/paths.ts';
import { route, type ScreenProps } from '../platform/router.ts';
import { MenuPages } from '../table/GameMenu.tsx';
import { Loading, lazy } from '../ui/lazy.tsx';
import { Notices } from '../ui/Notices.tsx';
import { Page } from '../ui/Page.tsx';
import { HomeScreen } from './HomeScreen.tsx';

const t = messagesOf('app');

type Screen = ComponentType<ScreenProps>;

function NotFound(): JSX.Element {
  return (
    <Page title={t('notFound')}>
      <p>{t('notFoundHelp')}</p>
    </Page>
  );
}

function Failed(): JSX.Element {
  return (
    <Page title={t('failed')}>
      <p>{t('failedHelp')}</p>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {t('reload')}
      </button>
    </Page>
  );
}

function onDemand(load: () => Promise<Screen>): Screen {
  return lazy(load, { Waiting: Loading, Failed });
}

export async function loadPlayScreen(): Promise<Screen> {
  return (await import('../features/solo/PlayScreen.tsx')).PlayScreen;
}

const SCREENS: Readonly<Record<ScreenName, Screen>> = {
  home: HomeScreen,
  play: onDemand(loadPlayScreen),
  new: onDemand(async () => (await import('../features/solo/NewGameScreen.tsx')).NewGameScreen),
  learn: onDemand(async () => (await import('../features/learn/LearnScreen.tsx')).LearnScreen),
  daily: onDemand(async () => (await import('../features/daily/DailyScreen.tsx')).DailyScreen),
  puzzles: onDemand(async () => (await import('../features/puzzles/PuzzlesScreen.tsx')).PuzzlesScreen),
  ladder: onDemand(async () => (await import('../features/ladder/LadderScreen.tsx')).LadderScreen),
  friends: onDemand(async () => (await import('../features/online/FriendsScreen.tsx')).FriendsScreen),
  quick: onDemand(async () => (await import('../features/online/QuickScreen.tsx')).QuickScreen),
  table: onDemand(async () => (await import('../features/online/OnlineScreen.tsx')).OnlineScreen),
  nights: onDemand(async () => (await import('../features/night/NightsScreen.tsx')).NightsScreen),
  night: onDemand(async () => (await import('../features/night/NightScreen.tsx')).NightScreen),
  room: onDemand(async () => (await import('../features/online/night/RoomScreen.tsx')).RoomScreen),
  history: onDemand(async () => (await import('../features/history/HistoryScreen.tsx')).HistoryScreen),
  rating: onDemand(async () => (await import('../features/history/RatingScreen.tsx')).RatingScreen),
  open: onDemand(async () => (await import('../features/open/OpenScreen.tsx')).OpenScreen),
  review: onDemand(async () => (await import('../features/review/ReviewScreen.tsx')).ReviewScreen),
  settle: onDemand(async () => (await import('../features/settle/SettleScreen.tsx')).SettleScreen),
  settings: onDemand(async () => (await import('../features/settings/SettingsForm.tsx')).SettingsScreen),
  help: onDemand(async () => (await import('../features/help/HowToPlay.tsx')).HelpScreen),
  credits: onDemand(async () => (await import('../features/help/CreditsScreen.tsx')).CreditsScreen),
};

const MENU_PAGES = {
  settings: lazy(async () => (await import('../features/settings/SettingsForm.tsx')).SettingsForm),
  howToPlay: lazy(async () => (await import('../features/help/HowToPlay.tsx')).HowToPlay),
};

function CurrentScreen({ route }: ScreenProps): JSX.Element {
  const [error] = useErrorBoundary((cause) => console.error(cause));
  const Found = Object.hasOwn(SCREENS, route.screen) ? SCREENS[route.screen as ScreenName] : NotFound;
  return error ? <Failed /> : <Found route={route} />;
}

export function App(): JSX.Element {
  return (
    <MenuPages.Provider value={MENU_PAGES}>
      <CurrentScreen key={route.value.screen} route={route.value} />
      <Notices />
    </MenuPages.Provider>
  );
}

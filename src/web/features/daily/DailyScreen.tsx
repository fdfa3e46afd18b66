import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { leadText } from '../../../text/daily.ts';
import { messagesOf } from '../../../text/messages.ts';
import { DAILY_HANDS, dateOf, dateOfGame, daysAfter, noonOf, sum } from '../../data/day.ts';
import { dailySlot } from '../../data/saves.ts';
import { isOver, type SoloGame } from '../../data/solo-game.ts';
import { now } from '../../platform/clock.ts';
import { paths } from '../../platform/paths.ts';
import { go, type ScreenProps } from '../../platform/router.ts';
import { askBot } from '../../platform/workers.ts';
import type { Headline } from '../../table/Ending.tsx';
import { GameMenu } from '../../table/GameMenu.tsx';
import { reportStuckBots, SoloTable } from '../../table/solo-table.ts';
import { TableScreen } from '../../table/TableScreen.tsx';
import { PartnersAnswers } from '../../table/Why.tsx';
import { CardFace } from '../../ui/cards/CardFace.tsx';
import { Page, useTitle } from '../../ui/Page.tsx';
import { asAtStart, dailyGame, pointsByHand, scoreBlind } from './daily-game.ts';
import { type Diary, expertPoints, loadDiary, score } from './diary.ts';
import { Result, Streak } from './Result.tsx';
import './daily.css';

const t = messagesOf('daily');

const today = computed(() => dateOf(now.value));

function keep(solo: SoloGame): void {
  void dailySlot(solo).save(solo);
  if (isOver(solo)) score(solo).catch(reportStuckBots);
}

function comparison(solo: SoloGame, expert: readonly number[] | undefined): Headline {
  if (!expert) return { text: t('comparing'), isWon: false };
  const lead = sum(pointsByHand(solo)) - sum(expert);
  return { text: leadText(lead), isWon: lead > 0 };
}

/** The day's hands, with no undo and no hints. */
function DailyTable({ start, onDone }: { start: SoloGame; onDone: () => void }): JSX.Element {
  const [table] = useState(
    () => new SoloTable(start, { bot: scoreBlind(askBot), undo: false, onChange: keep, again: onDone }),
  );
  const [isMenuOpen, setMenuOpen] = useState(false);
  const [expert, setExpert] = useState<readonly number[]>();
  useTitle(t('title'));
  useLayoutEffect(() => {
    // If the bots fail, scoring the game asks them again, and reports it.
    expertPoints(dateOfGame(start)).then(setExpert, () => {});
    return dailySlot(start).watch((solo) => table.load(solo));
  }, [table]);
  return (
    <>
      <TableScreen
        table={table}
        onMenu={() => setMenuOpen(true)}
        headline={() => comparison(table.solo, expert)}
        againLabel={t('compare')}
        answers={(record) => <PartnersAnswers solo={start} record={record} blind={asAtStart} />}
      />
      {isMenuOpen && <GameMenu rules={start.game.rules} onClose={() => setMenuOpen(false)} />}
    </>
  );
}

function begunOn(date: string, { unfinished }: Diary): SoloGame | undefined {
  return unfinished.find((solo) => dateOfGame(solo) === date);
}

function play(date: string): void {
  go(paths.daily(date), { replace: true });
}

/** Whether or not today's has been played, as the streak rests on both. */
function FinishYesterday({ diary }: { diary: Diary }): JSX.Element | null {
  const yesterday = daysAfter(today.value, -1);
  if (!begunOn(yesterday, diary)) return null;
  return (
    <button type="button" class="button" onClick={() => play(yesterday)}>
      {t('finishYesterday')}
    </button>
  );
}

function Invitation({ diary }: { diary: Diary }): JSX.Element {
  const begun = begunOn(today.value, diary);
  return (
    <>
      <div class="felt daily-cards">
        {Array.from({ length: DAILY_HANDS }, (_, hand) => (
          <CardFace key={hand} card="?" />
        ))}
      </div>
      <p>{t('about', { hands: DAILY_HANDS })}</p>
      <p class="muted">{t('terms')}</p>
      <div class="sheet-foot">
        <button type="button" class="button primary" onClick={() => play(dateOf(new Date()))}>
          {begun ? t('resume', { hand: begun.game.hands.length, hands: DAILY_HANDS }) : t('play')}
        </button>
      </div>
      {diary.days.length > 0 && <Streak date={today.value} days={diary.days} />}
    </>
  );
}

function Daily({ asked }: { asked: string | undefined }): JSX.Element {
  const [diary, setDiary] = useState<Diary>();
  // Fixed on arrival, so that midnight does not take the table away.
  const [isAskedToday] = useState(asked === dateOf(new Date()));
  const load = (): void => {
    setDiary(undefined);
    loadDiary().then(setDiary, reportStuckBots);
  };
  useEffect(load, []);

  const day = diary?.days.find(({ date }) => date === (asked ?? today.value));
  const start = asked && diary && !day && (begunOn(asked, diary) ?? (isAskedToday && dailyGame(asked)));
  if (start) return <DailyTable start={start} onDone={load} />;
  return (
    <Page title={t('title')}>
      <p class="daily-date">{t('date', { date: noonOf(day?.date ?? today.value) })}</p>
      {diary ? <FinishYesterday diary={diary} /> : <p role="status">{t('loading')}</p>}
      {diary && (day ? <Result day={day} days={diary.days} /> : <Invitation diary={diary} />)}
      {day && day.date !== today.value && (
        <a class="button primary" href={paths.daily()}>
          {t('toToday')}
        </a>
      )}
    </Page>
  );
}

/** `#/daily` is today's invitation or result. `#/daily/<date>` is the table, so a game can run past midnight. */
export function DailyScreen({ route: { parts } }: ScreenProps): JSX.Element {
  return <Daily key={parts[0]} asked={parts[0]} />;
}

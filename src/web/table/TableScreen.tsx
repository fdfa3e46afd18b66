/**
 * The one screen for every table: solo, online, the daily deal and the lesson.
 *
 *     <TableScreen table={table} onMenu={openMenu} />
 */

import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Table, TableState } from '../../table/table.ts';
import { messagesOf } from '../../text/messages.ts';
import { settings } from '../data/settings.ts';
import { isHidden } from '../platform/clock.ts';
import { keepAwake } from '../platform/wake-lock.ts';
import { openDialogs } from '../ui/Notices.tsx';
import { Ending, type Headline } from './Ending.tsx';
import { Play } from './Play.tsx';
import { createPlayback } from './playback.ts';
import { isAmongBots, seatingOf } from './seating.ts';
import type { Slots } from './slots.ts';
import { Tool } from './Tool.tsx';
import { type ForHand, useWhy } from './Why.tsx';
import './table.css';

const t = messagesOf('table');

interface TableScreenProps extends Slots {
  readonly table: Table;
  onMenu(): void;
  /** For a game that is not played to be won: what its end leads with. */
  readonly headline?: () => Headline;
  /** At the game's end, beside Play again. */
  readonly ending?: ComponentChildren;
  /** Whose game it was, where that may differ from who has the seats at its end. */
  readonly playedBy?: Pick<TableState, 'seat' | 'players'>;
  /** In place of "Play again". Null leaves the button out. */
  readonly againLabel?: string | null;
  /** Partner's answers about a finished hand, which give the table its "Why did you…?" button. */
  readonly answers?: ForHand;
}

export function TableScreen(props: TableScreenProps): JSX.Element {
  const { table, onMenu, headline, ending, playedBy, againLabel, answers, ...slots } = props;
  const playback = useMemo(() => createPlayback(table, () => settings.peek()), [table]);
  useLayoutEffect(() => playback.start(), [playback]);
  useLayoutEffect(keepAwake, []);
  const shown = playback.shown.value;
  const isOver = shown?.scene.beat === 'end';
  // Nothing is missed behind a dialog or in a hidden tab, unless pausing would keep other people waiting.
  const isPaused =
    (openDialogs.value.length > 0 || isHidden.value) &&
    shown !== null &&
    (shown.state.isShared || isAmongBots(seatingOf(shown.state)));
  useLayoutEffect(() => (isPaused ? playback.hold() : undefined), [playback, isPaused]);
  // A device that has been put down may be picked up by anyone.
  useLayoutEffect(() => isHidden.subscribe((hidden) => hidden && table.showHand?.(false)), [table]);
  const [why, whyDialog] = useWhy(answers, shown?.state.seat);
  const menu = <Tool icon="menu" label={t('menu')} onClick={onMenu} />;
  return (
    <main class="table">
      <h1 class="visually-hidden">{t('title')}</h1>
      {!shown && <div class="table-waiting tools">{menu}</div>}
      {shown && !isOver && (
        <Play shown={shown} playback={playback} menu={menu} why={why} onUndo={table.undo?.bind(table)} {...slots} />
      )}
      {isOver && (
        <Ending
          state={{ ...shown.state, ...playedBy }}
          menu={menu}
          why={why}
          headline={headline?.()}
          againLabel={againLabel}
          onAgain={shown.ready ? () => table.playAgain() : undefined}
        >
          {ending}
          {slots.status}
        </Ending>
      )}
      {whyDialog}
    </main>
  );
}

/** The table, played on from some position against expert bots. Nothing of it is saved, or counts for anything. */
import { type Signal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Game } from '../../rules/game.ts';
import type { Seat } from '../../rules/seats.ts';
import { messagesOf } from '../../text/messages.ts';
import { newSoloGame } from '../data/solo-game.ts';
import { route } from '../platform/router.ts';
import { GameMenu } from './GameMenu.tsx';
import { Hint } from './Hint.tsx';
import { SoloTable } from './solo-table.ts';
import { TableScreen } from './TableScreen.tsx';
import { Tool } from './Tool.tsx';

const t = messagesOf('review');

interface PracticeProps {
  /** Names the attempt. A player who follows a hint's link and comes back finds it as they left it. */
  readonly id: string;
  /** Where play starts, and behind which undo does not go. */
  readonly game: Game;
  readonly seat: Seat;
  /** The way out, in a word for the table's edge and in full for the menu. */
  readonly leave: { readonly short: string; readonly long: string; run(): void };
}

const attempts = new Map<string, Signal<SoloTable>>();

function attemptAt(game: Game, seat: Seat): Signal<SoloTable> {
  const fresh = (): SoloTable =>
    new SoloTable(newSoloGame({ rules: game.rules, partner: 'expert', opponents: 'expert', seat, game }), {
      floor: game,
      again: () => {
        attempt.value = fresh();
      },
    });
  const attempt = signal(fresh());
  return attempt;
}

export function Practice({ id, game, seat, leave }: PracticeProps): JSX.Element {
  const [isMenuOpen, setMenuOpen] = useState(false);
  const attempt = attempts.get(id) ?? attemptAt(game, seat);
  attempts.set(id, attempt);
  const table = attempt.value;
  // The browser's Back ends an attempt too, so that the next begins afresh. A passive effect could run too late.
  useLayoutEffect(
    () => () => {
      if (route.peek().screen !== 'settle') attempts.delete(id);
    },
    [id],
  );

  function startOver(): void {
    setMenuOpen(false);
    table.playAgain();
  }
  function quit(): void {
    attempts.delete(id);
    leave.run();
  }

  return (
    <>
      <TableScreen
        table={table}
        onMenu={() => setMenuOpen(true)}
        Hint={Hint}
        tools={<Tool icon="chart" label={leave.short} onClick={quit} />}
        againLabel={t('tryAgain')}
      />
      {isMenuOpen && (
        <GameMenu rules={game.rules} onClose={() => setMenuOpen(false)}>
          <button type="button" class="button" onClick={startOver}>
            {t('startOver')}
          </button>
          <button type="button" class="button" onClick={quit}>
            {leave.long}
          </button>
        </GameMenu>
      )}
    </>
  );
}

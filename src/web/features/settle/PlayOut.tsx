/** "Play it out": the rest of the cards are dealt, and the player plays on from the position. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Game } from '../../../rules/game.ts';
import type { HandRecord } from '../../../rules/record.ts';
import type { View } from '../../../rules/view.ts';
import { messagesOf } from '../../../text/messages.ts';
import { askCoach } from '../../platform/workers.ts';
import { Practice } from '../../table/Practice.tsx';
import { Loading } from '../../ui/lazy.tsx';
import { Page } from '../../ui/Page.tsx';
import { ME } from './draft.ts';

const t = messagesOf('settle');

/** A game of fixed hands has only those that are left. */
function gameFrom({ rules = {}, score, handsPlayed = 0, ...hand }: HandRecord): Game {
  const left = rules.handsToPlay && { handsToPlay: rules.handsToPlay - handsPlayed };
  return { rules: { ...rules, ...left }, startScore: score, hands: [hand] };
}

export function PlayOut({ view, seed, onLeave }: { view: View; seed: string; onLeave(): void }): JSX.Element {
  const [game, setGame] = useState<Game | 'failed'>();
  useEffect(() => {
    askCoach((coach) => coach.likelyDeal(view, seed)).then(
      (record) => setGame(record ? gameFrom(record) : 'failed'),
      () => setGame('failed'),
    );
  }, []);
  if (!game) return <Loading />;
  if (game === 'failed') {
    return (
      <Page title={t('failed')}>
        <p>{t('failedHelp')}</p>
      </Page>
    );
  }
  const leave = { short: t('leave'), long: t('backToVerdict'), run: onLeave };
  return <Practice id={seed + JSON.stringify(view)} game={game} seat={ME} leave={leave} />;
}

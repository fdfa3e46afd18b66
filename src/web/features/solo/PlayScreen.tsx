/** Decides which game `#/play` shows: the saved one or a new one. A game in progress is never replaced unasked. */
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { shapeOf } from '../../../rules/shape.ts';
import { messagesOf } from '../../../text/messages.ts';
import { soloSlot } from '../../data/saves.ts';
import { settings } from '../../data/settings.ts';
import { dealt, isFinished, isOver, type SoloGame } from '../../data/solo-game.ts';
import { paths } from '../../platform/paths.ts';
import { go, readdress, type ScreenProps } from '../../platform/router.ts';
import { shownTally } from '../../table/lineup.ts';
import { Loading } from '../../ui/lazy.tsx';
import { type GameRequest, nextGame } from '../../ui/next-game.ts';
import { Page } from '../../ui/Page.tsx';
import { readDealLink } from './deal-link.ts';
import { keepInHistory, SoloScreen } from './SoloScreen.tsx';

const t = messagesOf('solo');

type Step =
  | { readonly kind: 'loading' }
  | { readonly kind: 'badLink'; readonly problem: string }
  | { readonly kind: 'asking'; readonly saved: SoloGame; readonly request?: GameRequest }
  | { readonly kind: 'playing'; readonly solo: SoloGame };

function begin(request: GameRequest | undefined, replaced?: SoloGame): Step {
  if (replaced && isFinished(replaced)) void keepInHistory(replaced);
  const solo = { ...dealt(nextGame(request)), isFromLink: request?.rules !== undefined };
  void soloSlot.save(solo);
  return { kind: 'playing', solo };
}

function startStep(request: GameRequest | undefined, saved: SoloGame | undefined): Step {
  return saved && !isOver(saved) ? { kind: 'asking', saved, request } : begin(request, saved);
}

function firstStep(query: URLSearchParams, saved: SoloGame | undefined): Step {
  const request = readDealLink(query);
  if (typeof request === 'string') return { kind: 'badLink', problem: request };
  return saved && !request && !query.has('new') ? { kind: 'playing', solo: saved } : startStep(request, saved);
}

/** The same people, by the rules now chosen, unless those are for another number of players. */
function rematchOf({ isFromLink, people, game: { rules } }: SoloGame): GameRequest {
  const keepsRules = isFromLink || shapeOf(rules).seats.length !== shapeOf(settings.peek().rules).seats.length;
  return { people, ...(keepsRules && { rules }) };
}

export function PlayScreen({ route }: ScreenProps): JSX.Element {
  const [step, setStep] = useState<Step>({ kind: 'loading' });

  function take(next: Step): void {
    setStep(next);
    // A reload, or Back and Forward, must continue this game and not ask for another.
    if (next.kind === 'playing') readdress(paths.play());
  }

  async function playAgain(ended: SoloGame): Promise<void> {
    const saved = await soloSlot.load();
    // A second press finds the game that the first began, and another tab may have begun one too.
    take(saved && !isOver(saved) ? { kind: 'playing', solo: saved } : begin(rematchOf(ended), saved));
  }

  useLayoutEffect(() => {
    let isCurrent = true;
    void soloSlot.load().then((saved) => isCurrent && take(firstStep(route.query, saved)));
    return () => {
      isCurrent = false;
    };
  }, [route]);

  switch (step.kind) {
    case 'loading':
      return <Loading />;
    case 'playing':
      return <SoloScreen key={step.solo.id} start={step.solo} onAgain={playAgain} />;
    case 'badLink':
      return (
        <Page title={t('badLink')}>
          <p>{step.problem}</p>
        </Page>
      );
    case 'asking':
      return (
        <Page title={t('inProgress')}>
          <p>{t('wouldEnd', { score: shownTally(step.saved) })}</p>
          <div class="row">
            <button type="button" class="button primary" onClick={() => go(paths.play(), { replace: true })}>
              {t('continue')}
            </button>
            <button type="button" class="button" onClick={() => take(begin(step.request, step.saved))}>
              {t('startNew')}
            </button>
          </div>
        </Page>
      );
  }
}

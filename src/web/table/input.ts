/** The player's way to an action: what is on offer, and what a tap on a card, or a throw of it, does. */

import { useCallback, useState } from 'preact/hooks';
import { type Action, partsOf, UNDER_CARDS, underAction } from '../../rules/actions.ts';
import { type Card, isLow, isSeen } from '../../rules/cards.ts';
import { legalActions } from '../../rules/legal.ts';
import { messagesOf } from '../../text/messages.ts';
import { actionName, shortCardInSentence } from '../../text/words.ts';
import { settings } from '../data/settings.ts';
import { playSound } from '../platform/sound.ts';
import { pulse } from '../ui/haptics.ts';
import type { CardControl } from './Fan.tsx';
import { lowCardsIn } from './narration.ts';
import type { Move, Shown } from './playback.ts';
import type { Scene } from './scene.ts';
import type { Guidance } from './slots.ts';
import { refusalOf, type Wording } from './wording.ts';

const t = messagesOf('table');

/** Thrown away when the scene changes. */
interface Draft {
  readonly scene: Scene;
  /** Tapped once, where it takes two taps. */
  readonly raised?: Card;
  /** The cards chosen to go under, while they are being chosen. */
  readonly under?: readonly Card[];
  readonly refusal?: string;
  readonly hinting?: boolean;
  readonly suggested?: Action | null;
}

export interface Input extends Draft {
  /** What the rules allow the player now, and the part of it that a guide allows too. */
  readonly legal: readonly Action[];
  readonly offered: readonly Action[];
  /** Replaces the table's question. */
  readonly wording: Partial<Wording>;
  /** Marked on the table, by a hint or a guide. */
  readonly pointed: Action | null;
  send(move: Move): void;
  change(change: Partial<Draft>): void;
  /** The same function for as long as the scene lasts. A late answer about an earlier scene is dropped. */
  suggest(action: Action | null): void;
  controlOf(card: Card): CardControl;
  /** Starts the choice of cards to go under with. They are chosen already only if a hint or the hand leaves no doubt. */
  goUnder(): void;
}

type Asking = Pick<Shown, 'scene' | 'ready' | 'sent' | 'automatic' | 'stalled'>;

export function cardsOf(action: Action | null): Card[] {
  return action ? partsOf(action).cards.filter(isSeen) : [];
}

function wordingFor({ refusal, raised, under, scene }: Draft, { sent, stalled }: Asking): Partial<Wording> {
  if (stalled && sent && sent !== 'nextHand') {
    const isDealer = scene.position.toAct === scene.position.dealer;
    return { line: sent === 'finish' ? t('finish') : actionName(sent, { isDealer }), detail: t('wait.sending') };
  }
  if (under)
    return {
      line:
        refusal ??
        t(under.length === UNDER_CARDS ? 'ask.underChosen' : 'ask.under', { weakness: lowCardsIn(scene.position) }),
      detail: t('ask.underDetail'),
    };
  if (refusal) return { line: refusal, detail: undefined };
  return raised ? { line: t('ask.again', { card: shortCardInSentence(raised) }) } : {};
}

export function useInput(shown: Asking, send: Input['send'], guidance?: Guidance | null): Input {
  const { scene, ready, sent, automatic } = shown;
  const { position } = scene;
  const { phase } = position;
  const [kept, keep] = useState<Draft>({ scene });
  const draft = kept.scene === scene ? kept : { scene };
  const change = (changed: Partial<Draft>): void =>
    keep((last) => ({ ...(last.scene === scene && last), scene, refusal: undefined, ...changed }));
  const suggest = useCallback(
    (suggested: Action | null) => keep((last) => (last.scene === scene ? { ...last, suggested } : last)),
    [scene],
  );
  const legal = ready ? legalActions(position) : [];
  const offered = legal.filter((action) => guidance?.allow?.includes(action) ?? true);
  const verb = phase === 'play' || phase === 'discard' || phase === 'give' ? phase : null;

  function refuse(refusal: string): void {
    playSound('refused');
    pulse('refused');
    change({ refusal, raised: undefined });
  }

  function controlToGoUnder(card: Card, under: readonly Card[]): CardControl {
    const [enabled, pressed] = [isLow(card), under.includes(card)];
    const chosen = pressed ? under.filter((other) => other !== card) : [...under, card].slice(-UNDER_CARDS);
    const onTap = (): void =>
      enabled ? change({ under: chosen }) : refuse(t('refuse.under', { weakness: lowCardsIn(position) }));
    return {
      disabled: !enabled,
      dimmed: !enabled,
      raised: pressed,
      pressed: enabled ? pressed : undefined,
      isLeaving: false,
      onTap,
    };
  }

  function controlOf(card: Card): CardControl {
    if (ready && draft.under) return controlToGoUnder(card, draft.under);
    const action: Action | null = verb && `${verb} ${card}`;
    const enabled = action !== null && offered.includes(action);
    const isAsked = legal.length > 0;
    function onTap(isThrown = false): void {
      if (!isAsked) return;
      if (!action) refuse(t('refuse.bidFirst'));
      else if (!enabled) refuse(refusalOf(position, card) ?? t('refuse.guided'));
      else if (settings.value.tapTwice && !isThrown && draft.raised !== card) change({ raised: card });
      else {
        pulse('played');
        send(action);
      }
    }
    const isLeaving = action !== null && action === (sent ?? automatic);
    const isRuledOut = isAsked ? !enabled : automatic !== null && !isLeaving;
    const raised = draft.raised === card || isLeaving;
    return { disabled: !enabled, dimmed: action !== null && isRuledOut, raised, isLeaving, onTap };
  }

  const guided = offered.length === 1 && legal.length > 1 ? offered[0] : null;
  const pointed = ready && draft.hinting ? (draft.suggested ?? null) : guided;
  function goUnder(): void {
    const ways = offered.filter((action) => partsOf(action).verb === 'under');
    change({ under: cardsOf(ways.find((way) => way === pointed || ways.length === 1) ?? null) });
  }
  return {
    ...draft,
    legal,
    offered,
    wording: wordingFor(draft, shown),
    pointed,
    send,
    change,
    suggest,
    controlOf,
    goUnder,
  };
}

/** The action that the cards chosen to go under make, once there are three. */
export function chosenUnder({ under, offered }: Input): Action | undefined {
  return offered.find((action) => under && action === underAction(under));
}

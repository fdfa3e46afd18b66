/** What the table says above the player's hand: a question, a refusal, or whom it is waiting for. */

import { type Action, partsOf } from '../../rules/actions.ts';
import { type Card, isSeen, printedSuit, suitOf } from '../../rules/cards.ts';
import type { Finish } from '../../rules/finish.ts';
import { legalActions, objectionTo } from '../../rules/legal.ts';
import { type Position, sitsOut } from '../../rules/position.ts';
import type { Seat } from '../../rules/seats.ts';
import { messagesOf } from '../../text/messages.ts';
import { shortCardInSentence } from '../../text/words.ts';
import { cardGivenTo, isPlayingOn, lowCardsIn, outcomeOf, resultLine, weaknessOf } from './narration.ts';
import type { Shown } from './playback.ts';
import { finishingAt, scoreAt } from './scene.ts';
import { nameOf, person, type Seating, seatingOf, tally } from './seating.ts';

const t = messagesOf('table');

export interface Wording {
  readonly line: string;
  readonly detail?: string;
}

/** What is worth remembering in this phase, whoever is to act. */
function reminder(position: Position): string | undefined {
  return position.phase === 'call' ? t('turnedDown', { card: shortCardInSentence(position.upCard) }) : undefined;
}

function orderDetail(position: Position, seat: Seat, legal: readonly Action[], seating: Seating): string {
  if (legal.includes('redeal')) return t('ask.redeal', { weakness: weaknessOf(position, seat) });
  if (legal.some((action) => partsOf(action).verb === 'under'))
    return t('ask.mayGoUnder', { weakness: lowCardsIn(position) });
  if (legal.length === 1) return t('ask.mustHoldTrump');
  if (!legal.includes('order')) return t('ask.canadianLoner');
  return t('ask.orderDetail', { ...person(position.dealer, seating), trump: printedSuit(position.upCard) ?? '' });
}

function playLine({ trick, contract, hands }: Position, seat: Seat): string {
  if (trick.length === 0 || !contract) return t('ask.lead');
  const suit = suitOf(trick[0].card, contract.trump);
  const canFollow = hands[seat].some((card) => isSeen(card) && suitOf(card, contract.trump) === suit);
  return canFollow ? t('ask.follow', { suit }) : t('ask.any');
}

function discardDetail(position: Position, seat: Seat): string {
  const given = cardGivenTo(position, seat);
  if (given) return t('ask.discardGiven', { card: shortCardInSentence(given) });
  return sitsOut(position.contract, seat) ? t('ask.discardToGive') : t('ask.discardDetail');
}

export function questionOf(position: Position, seat: Seat, seating: Seating): Wording {
  const { phase, upCard, dealer, contract } = position;
  const legal = legalActions(position);
  const detail = reminder(position);
  switch (phase) {
    case 'order': {
      const line = t('ask.order', { card: shortCardInSentence(upCard), dealer: seat === dealer });
      return { line, detail: orderDetail(position, seat, legal, seating) };
    }
    case 'call': {
      const line = legal.includes('pass') ? t('ask.call') : t('ask.stuck');
      return { line, detail: legal.length === 1 ? t('ask.mustHoldTrump') : detail };
    }
    case 'jokerOrder':
      return {
        line: t('ask.jokerOrder', { mayGoAlone: legal.includes('order alone') }),
        detail: t('trumpIs', { trump: contract?.trump ?? '' }),
      };
    case 'discard':
      return { line: t('ask.discard'), detail: discardDetail(position, seat) };
    case 'play':
    case 'over':
      return { line: playLine(position, seat), detail };
    default:
      return { line: t(`ask.${phase}`), detail: t(`ask.${phase}Detail`) };
  }
}

function waitingLine({ phase, contract }: Position, seat: Seat, seating: Seating): string {
  const who = person(seat, seating);
  const player = seating.players?.[seat];
  if (player?.away && !player.bot) return t('wait.away', who);
  if (phase === 'discard' || phase === 'give') return t(`wait.${phase}`, who);
  if (phase !== 'play') return t('wait.bid', who);
  return seating.seat && sitsOut(contract, seating.seat) ? t('wait.out') : t('wait.play', who);
}

/** Why the screen acts for the player. */
function automaticWording(action: Action, position: Position, seat: Seat, seating: Seating): Wording {
  const { phase, contract, hands } = position;
  const [card] = partsOf(action).cards.filter(isSeen);
  if (phase !== 'play' || !contract) return { line: waitingLine(position, seat, seating) };
  if (hands[seat].length === 1) return { line: t('wait.lastTrick') };
  const line = t('wait.forced', { card: shortCardInSentence(card), suit: suitOf(card, contract.trump) });
  return { line, detail: t('wait.forcedDetail') };
}

/** A card that nobody can beat once it is led may still lose a trick that has begun, so there the winner is named. */
export function finishReason({ reason, claim }: Finish, { trick }: Position): string {
  if (!claim) return t('finish.settled');
  return t(`finish.${trick.length > 0 ? 'thisTrick' : reason}`, { card: shortCardInSentence(claim[0]) });
}

/** Whom a player who is ready for the next hand waits for. */
export function awaitedLine(seating: Seating): string {
  const awaited = seating.shape.seats.filter((seat) => seat !== seating.seat && seating.players?.[seat].isAwaited);
  return awaited.length === 1 ? t('wait.one', { name: nameOf(awaited[0], seating) }) : t('wait.others');
}

export function wordingOf({ scene, state, automatic, finish }: Shown): Wording {
  const { beat, position } = scene;
  const { toAct, tricks, dealer } = position;
  const seating = seatingOf(state);
  const finishing = finishingAt(scene, state);
  if (finishing) {
    const who = person(finishing.seat, seating);
    return finishing.isClaim
      ? { line: t('wait.claimed', who) }
      : { line: t('wait.finished', who), detail: t('finish.settled') };
  }
  if (beat === 'deal') return { line: t('wait.deal', person(dealer, seating)) };
  if (beat === 'trick') return { line: t('taken', person(tricks[tricks.length - 1].winner, seating)) };
  if (!toAct) {
    const outcome = outcomeOf(position);
    const detail = isPlayingOn(position.rules, scoreAt(scene, state)) ? t('result.playOn') : undefined;
    return { line: outcome ? resultLine(outcome, seating) : '', detail };
  }
  if (toAct !== state.seat) return { line: waitingLine(position, toAct, seating), detail: reminder(position) };
  if (automatic) return automaticWording(automatic, position, toAct, seating);
  return { ...questionOf(position, toAct, seating), ...(finish && { detail: finishReason(finish, position) }) };
}

/** Where an undo has gone back to, and the score if it took points back. */
export function undoNote({ scene, state, scoreBeforeUndo }: Shown): string[] {
  if (!scoreBeforeUndo) return [];
  const { phase, tricks } = scene.position;
  const score = scoreAt(scene, state);
  const place = t('undone.to', { hand: (scene.view.handsPlayed ?? 0) + 1, phase, trick: tricks.length + 1 });
  return String(score) === String(scoreBeforeUndo)
    ? [place]
    : [place, t('undone.score', { score: tally(score, seatingOf(state)) })];
}

/** Why the seat to act may not play a card that it holds. Null if it may. */
export function refusalOf(position: Position, card: Card): string | null {
  const { trick, contract, hands, toAct } = position;
  if (!contract || !toAct || objectionTo(position, `play ${card}`)?.rule !== 'followSuit') return null;
  const suit = suitOf(trick[0].card, contract.trump);
  if (printedSuit(card) === suit) return t('refuse.isTrump', { card: shortCardInSentence(card), suit });
  const followers = hands[toAct].filter(isSeen).filter((held) => suitOf(held, contract.trump) === suit);
  // The surprise is a card that follows suit without looking as if it does: the one led, or all those held.
  const looksOther = (other: Card): boolean => printedSuit(other) !== suit;
  const disguised = followers.every(looksOther) ? followers[0] : [trick[0].card].find(looksOther);
  return disguised
    ? t('refuse.mustPlayBower', { card: shortCardInSentence(disguised), suit })
    : t('refuse.follow', { suit });
}

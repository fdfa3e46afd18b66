/**
 * What a bot did, and why. The branch that picks an action also names the motive, so the two cannot drift apart.
 * Each code has a sentence in text/en/motives.ts.
 */
import type { Action } from '../rules/actions.ts';
import type { Card, Trump } from '../rules/cards.ts';

type BidRule =
  | ('blindCall' | 'enough' | 'tooFew' | 'stuck' | 'redeal' | 'aceNoFace' | 'goUnder')
  | ('layDown' | 'bothBowers' | 'rightBower' | 'threeTrumps' | 'next' | 'cross')
  | ('block' | 'nothingToLose' | 'euchreLosesGame' | 'lastChance' | 'onlyLonerWillDo')
  | ('alone' | 'notAlone' | 'aloneOrPass' | 'onlyAlone' | 'defendAlone' | 'defendTogether')
  | ('pointlessLoner' | 'stoppedLoner' | 'pointlessDefence');
type ExchangeRule = 'keepBestFive' | 'discardToVoid' | 'giveHighest';
type LeadRule =
  | ('onlyTrumps' | 'lonersTrump' | 'bossToEuchre' | 'bossAtEnd' | 'trumpToMaker' | 'drawTrump' | 'driveOutTrump')
  | ('lastTrumpFirst' | 'trumpsAreDrawn' | 'partnerWasStuck')
  | ('cashWinner' | 'highestAlone' | 'leadToVoid' | 'leadSingleton' | 'leadLow');
type FollowRule =
  | ('cannotBeat' | 'partnerLooksSafe' | 'overtakingGainsNothing' | 'partnerAtRisk' | 'keepGuard' | 'saveBoss')
  | ('lowest' | 'throwSingleton' | 'keepWinner' | 'lastToPlay' | 'ruff' | 'cheapestBoss' | 'playHigh');
type BeginnersHabit = 'guess' | 'shy' | 'carelessDiscard' | 'carelessLead';
type Excuse = 'sacrifice' | 'partnersTrumps' | 'waitToEuchre' | 'bowersInNext';
type Manner =
  'settled' | 'alike' | 'equals' | 'first' | 'cheapest' | 'dearest' | 'needless' | 'customary' | 'clearGain';

export interface MotiveFacts {
  /** A card other than the one that the action uses. */
  readonly other?: Card;
  readonly suit?: Trump;
  /** The actions that it is compared with. */
  readonly rivals?: readonly Action[];
  /** A club player's count of a hand, and the least on which they would bid. */
  readonly tricks?: number;
  readonly needed?: number;
  readonly points?: number;
}

export interface Motive extends MotiveFacts {
  readonly code:
    | 'forced'
    | 'instinct'
    | 'neverWorse'
    | 'spareMaker'
    | BidRule
    | ExchangeRule
    | LeadRule
    | FollowRule
    | BeginnersHabit
    | Manner
    | Excuse;
}

export interface BotMove {
  readonly action: Action;
  /** In the order that they came to mind. A bot that simply took the best of its figures has none. */
  readonly motives: readonly Motive[];
}

export function because(action: Action, code: Motive['code'], facts: MotiveFacts = {}): BotMove {
  return { action, motives: [{ code, ...facts }] };
}

/** The same move, with a motive that came before its own. */
export function after(motive: Motive, { action, motives }: BotMove): BotMove {
  return { action, motives: [motive, ...motives] };
}

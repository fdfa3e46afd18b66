/** One deal for the table's tests to start from. North holds the hearts, and South the left bower. */
import type { Action } from '../../rules/actions.ts';
import type { Game, GameHand } from '../../rules/game.ts';
import type { Rules } from '../../rules/options.ts';
import { shapeOf } from '../../rules/shape.ts';

export const DEAL: Omit<GameHand, 'actions'> = {
  dealer: 'W',
  upCard: '9H',
  hands: {
    N: ['JH', 'AH', 'KH', 'QH', 'AS'],
    E: ['QC', 'KC', 'AC', 'QD', 'KD'],
    S: ['JD', '9C', 'TS', 'AD', '9S'],
    W: ['TH', 'JC', 'JS', 'QS', 'KS'],
  },
  kitty: ['TC', '9D', 'TD'],
};

/** Hearts are made by North, who takes every trick. */
export const MARCH = `order, discard KS, play JH, play QC, play JD, play 9H, play AH, play KC, play 9C, play TH,
  play KH, play AC, play 9S, play JC, play QH, play QD, play AD, play JS, play AS, play KD, play TS, play QS`;

/** `actions` are separated by commas. */
export function gameAfter(actions: string, rules: Rules = {}, deal: Partial<GameHand> = {}): Game {
  return { rules, hands: [{ ...DEAL, ...deal, actions: actions.split(/,\s+/).filter(Boolean) as Action[] }] };
}

/**
 * The same for fewer players, or a longer deck. South has its usual cards and deals, and the eldest hand holds the hearts.
 * `changes` puts other cards in a seat's hand, and the kitty is whatever is left.
 */
export function otherGameAfter(actions: string, rules: Rules, changes: GameHand['hands'] = {}): Game {
  const { deck, clockwiseFrom } = shapeOf(rules);
  const { N, E, S, W } = DEAL.hands;
  const usual = Object.fromEntries(clockwiseFrom('S').map((seat, index) => [seat, [S, N, W, E][index]]));
  const hands = { ...usual, ...changes };
  const dealt = [DEAL.upCard, ...Object.values(hands).flat()];
  return gameAfter(actions, rules, { dealer: 'S', hands, kitty: deck.filter((card) => !dealt.includes(card)) });
}

/** In cutthroat, West makes hearts and takes every trick. */
export const MARCH_OF_THREE = `order, discard 9S, play JH, play TH, play JD, play AH, play JC, play 9H,
  play KH, play JS, play 9C, play QH, play QS, play AD, play AS, play KS, play TS`;

/** In cutthroat, East makes hearts and takes no trick. */
export const EUCHRE_OF_THREE = `pass, ${MARCH_OF_THREE}`;

/** Face to face, North makes hearts and takes every trick. */
export const MARCH_OF_TWO = `order, discard 9S, play JH, play JD, play AH, play 9H, play KH, play 9C,
  play QH, play AD, play AS, play TS`;

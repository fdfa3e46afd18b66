import { EuchreError } from '../../../rules/error.ts';
import { parseRules } from '../../../rules/options.ts';
import { messagesOf } from '../../../text/messages.ts';
import { MAX_SEED_LENGTH } from '../../data/solo-game.ts';
import type { GameRequest } from '../../ui/next-game.ts';

const t = messagesOf('solo');

/** Undefined where the link names no deals and no rules, and a sentence where it is wrong. */
export function readDealLink(query: URLSearchParams): GameRequest | string | undefined {
  const [seed, rules] = [query.get('seed'), query.get('rules')];
  if (!seed && !rules) return undefined;
  if (seed && seed.length > MAX_SEED_LENGTH) return t('badSeed', { limit: MAX_SEED_LENGTH });
  try {
    return { ...(seed && { seed }), ...(rules && { rules: parseRules(JSON.parse(rules)) }) };
  } catch (error) {
    return error instanceof EuchreError ? t('badRules', { problem: error.message }) : t('cutRules');
  }
}

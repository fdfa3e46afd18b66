/** The schema of every message that a browser may send to a night. */
import * as v from 'valibot';
import { LEVELS } from '../rules/levels.ts';
import { TURN_SECONDS } from '../table/protocol.ts';
import { code, commandId, count, message, secret } from '../table/requests.ts';
import { MAX_BREAK_SECONDS } from './protocol.ts';
import { NIGHT_EVENT, NIGHT_FORM, TABLE_SCORE } from './schemas.ts';

const pace = v.strictObject({
  turnSeconds: v.picklist(TURN_SECONDS),
  breakSeconds: v.pipe(count, v.maxValue(MAX_BREAK_SECONDS)),
  botLevel: v.picklist(LEVELS),
});

/** `rounds` is how many the sender has seen begin, so that a command which comes a round late can be told. */
const command = v.variant('type', [
  message('change', { rounds: count, event: NIGHT_EVENT }),
  /** In a hall, anyone with the link may send a table's score, until the organiser has given one. */
  message('score', { round: count, table: count, score: TABLE_SCORE }),
  /** Lets whoever presents this code in a `move` have the sender's place. */
  message('offerMove', { seatCode: code }),
  // The rest are for an online night.
  /** The organiser plays too. */
  message('enter', { name: v.string() }),
  /** Whether the sender is to be seated in the rounds to come. */
  message('stay', { isHere: v.boolean() }),
  /** Begins the next round now. */
  message('start', { rounds: count }),
  /** Ends the round, with each table's score as it stands. */
  message('call', { rounds: count }),
  message('pause', { isPaused: v.boolean() }),
  message('lock', { isLocked: v.boolean() }),
  message('pace', { pace }),
  message('remove', { player: count }),
]);

const request = v.variant('type', [
  /** With a pace, it is played online, and only the night's format is taken. */
  message('create', { token: secret, night: NIGHT_FORM, pace: v.optional(pace) }),
  message('move', { night: code, token: secret, seatCode: code }),
  /** Without a token, one only looks on. A new token comes with a name, and only to an online night. */
  message('join', { night: code, token: v.optional(secret), name: v.optional(v.string()) }),
  message('command', { id: commandId, command }),
  /** Asks what every table made of each deal, in a duplicate round that is over. */
  message('boards', { round: count }),
]);

export type NightCommand = v.InferOutput<typeof command>;
export type NightRequest = v.InferOutput<typeof request>;

export function parseNightRequest(input: unknown): NightRequest | undefined {
  const result = v.safeParse(request, input, { abortEarly: true });
  return result.success ? result.output : undefined;
}

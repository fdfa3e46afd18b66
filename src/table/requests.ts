/** The schema of every message that a browser may send. */
import * as v from 'valibot';
import { parseAction } from '../rules/actions.ts';
import { LEVELS } from '../rules/levels.ts';
import { bySeat, SEATS } from '../rules/seats.ts';
import { PORTRAITS } from './cast.ts';
import { CODE_LENGTH, PHRASES, TURN_SECONDS } from './protocol.ts';
import { parseSharedRules } from './revision.ts';

export const MAX_MESSAGE_BYTES = 4096;

/** Makes a schema of one of the rules' own readers, which throw or give undefined for bad input. */
export function readWith<Input, Output>(read: (input: Input) => Output | undefined) {
  return v.rawTransform<Input, Output>(({ dataset, addIssue, NEVER }) => {
    try {
      const output = read(dataset.value);
      if (output !== undefined) return output;
    } catch {}
    addIssue();
    return NEVER;
  });
}

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const code = v.pipe(v.string(), v.digits(), v.length(CODE_LENGTH));
/** 256 random bits. */
export const secret = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));
/** It makes it safe to send a command again when its reply was lost. */
export const commandId = v.pipe(v.string(), v.regex(/^[\w-]{1,32}$/));
const settings = v.strictObject({
  rules: v.pipe(v.unknown(), readWith(parseSharedRules)),
  bots: v.strictObject(bySeat(() => v.picklist(LEVELS))),
  turnSeconds: v.nullable(v.picklist(TURN_SECONDS)),
});

export function message<const Type extends string, const Fields extends v.ObjectEntries>(type: Type, fields: Fields) {
  return v.strictObject({ type: v.literal(type), ...fields });
}

const command = v.variant('type', [
  message('sit', { person: count, seat: v.nullable(v.picklist(SEATS)) }),
  /** Leaves the table, or as host removes someone else. */
  message('remove', { person: count }),
  /** Lets someone who was removed join again. */
  message('readmit', { person: count }),
  /** The host vouches that this person is their `namesake`, whose place they then take. */
  message('recognise', { person: count }),
  message('lock', { isLocked: v.boolean() }),
  /** Lets whoever presents this code in a `move` have the sender's place. */
  message('offerMove', { seatCode: code }),
  message('configure', { settings }),
  message('share', { commitment: secret, value: secret }),
  message('start', {}),
  message('act', { step: count, action: v.pipe(v.string(), readWith(parseAction)) }),
  /** Has the hand played out: the rest are this player's, or the points are settled. */
  message('finish', { step: count }),
  /** Asks for the next hand, or at the end for a rematch. */
  message('ready', { step: count }),
  /** Holds an absent player's seat for longer, or lets the bot take it now. */
  message('wait', { person: count, longer: v.boolean() }),
  message('say', { phrase: v.picklist(PHRASES) }),
  message('portray', { portrait: v.picklist(PORTRAITS) }),
  /** Goes back to the lobby, ending any game. */
  message('reopen', {}),
]);

const request = v.variant('type', [
  message('create', { token: secret, name: v.string(), settings }),
  /** Asks for a place at an open table, which the token may then `join`. */
  message('quick', { token: secret }),
  message('look', { table: code, name: v.optional(v.string()) }),
  /** Gives a new token the place that was offered under this code. It may then `join`. */
  message('move', { table: code, token: secret, seatCode: code }),
  /** The browser makes its own token. A known one takes back its place; a new one comes with a name. */
  message('join', { table: code, token: secret, name: v.optional(v.string()) }),
  /** Takes the seat that an online night has given this token in a round, counted from 0. */
  message('attend', { night: code, round: count, token: secret }),
  message('command', { id: commandId, command }),
]);

/** The body of `POST /glance`. */
export const GLANCE_REQUEST = v.strictObject({ table: code, token: secret });

export type Command = v.InferOutput<typeof command>;
export type Request = v.InferOutput<typeof request>;

export function parseRequest(input: unknown): Request | undefined {
  const result = v.safeParse(request, input, { abortEarly: true });
  return result.success ? result.output : undefined;
}

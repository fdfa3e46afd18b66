import { expect, test } from 'vitest';
import { dealCards } from '../../rules/deal.ts';
import { legalActions } from '../../rules/legal.ts';
import { DEFAULT_SETTINGS } from '../../table/protocol.ts';
import { NO_TABLE, stateAfter } from './state.ts';

const [ANN, BOB, CY] = [0, 1, 2];
const after = (state, ...drafts) =>
  drafts.reduce((before, draft) => stateAfter(before, { seq: before.seq + 1, at: 7, ...draft }), state);
const told = (event) => ({ event });
const joined = (name) => told({ type: 'joined', newcomer: { name, tokenHash: name } });
const seated = (person, seat) => told({ type: 'seated', person, seat });
const acted = (person, action = 'pass') => ({
  event: { type: 'acted', action },
  cause: person === undefined ? undefined : { person, id: 'id' },
});
const bot = acted(undefined);

/** A game of one hand, in which Ann is South and eldest, Bob is North, and Cy watches. */
const DEALT = after(
  NO_TABLE,
  told({
    type: 'opened',
    host: { name: 'Ann', tokenHash: 'Ann' },
    settings: { ...DEFAULT_SETTINGS, rules: { handsToPlay: 1 } },
    secret: 'secret',
  }),
  joined('Bob'),
  told({ type: 'started' }),
  joined('Cy'),
  ...[ANN, BOB, CY].map((person) => told({ type: 'connected', person, node: 'node' })),
  told({ type: 'dealt', deal: dealCards('seed', 'E') }),
);
const ROUND = [acted(ANN), bot, acted(BOB), bot];

test("a turn that a bot took is marked in everyone's copy of the game", () => {
  const { ownGames } = after(DEALT, ...ROUND, bot, bot, acted(BOB), bot);
  expect([...ownGames.keys()]).toEqual([ANN, BOB]);
  expect(ownGames.get(ANN)).toMatchObject({ seat: 'S', standIns: [[4]], finishedAt: 7 });
  expect(ownGames.get(BOB)).toMatchObject({ seat: 'N', standIns: [[4]] });
});

test('two people who shared a seat each get the game, with their own turns alone', () => {
  const { ownGames } = after(DEALT, ...ROUND, seated(CY, 'N'), acted(ANN), bot, acted(CY), bot);
  expect(ownGames.get(BOB)).toMatchObject({ seat: 'N', players: { N: { name: 'Bob' } }, standIns: [[6]] });
  expect(ownGames.get(CY)).toMatchObject({ seat: 'N', players: { N: { name: 'Cy' } }, standIns: [[2]] });
});

test("a seat that a bot played throughout is the bot's, whoever held it, or takes it after the end", () => {
  const round = [acted(ANN), bot, bot, bot];
  const { ownGames, finished } = after(DEALT, ...round, ...round, seated(CY, 'W'));
  expect([...ownGames.keys()]).toEqual([ANN]);
  expect(ownGames.get(ANN)).toMatchObject({ players: { N: { name: null, bot: 'hard' } }, standIns: [[]] });
  expect(Object.values(finished.players).flatMap(({ name }) => name ?? [])).toEqual(['Ann']);
  expect(finished.people).toEqual([{ id: ANN, name: 'Ann', seat: 'S' }]);
});

test("a loner's partner has played the game, though they had no turn", () => {
  let state = after(DEALT, acted(ANN, 'order alone'));
  while (state.stage === 'playing') {
    state = after(state, acted(state.position.toAct === 'S' ? ANN : undefined, legalActions(state.position)[0]));
  }
  expect(state.ownGames.get(BOB)).toMatchObject({ seat: 'N', standIns: [[]] });
});

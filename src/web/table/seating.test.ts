import { expect, test } from 'vitest';
import { bySeat, SEATS } from '../../rules/seats.ts';
import { shapeOf } from '../../rules/shape.ts';
import { faceOf, group, groupName, labelledName, placesOf } from './seating.ts';

test.each([
  [4, 'E', 'E bottom, S left, W top, N right'],
  [3, 'S', 'S bottom, W left, E right'],
  [2, 'N', 'N bottom, S top'],
  [2, null, 'S bottom, N top'],
])('%i seats go clockwise from %s', (players, seat, places) => {
  const drawn = placesOf({ shape: shapeOf({ players }), seat }).map((place) => `${place.seat} ${place.side}`);
  expect(drawn.join(', ')).toBe(places);
});

test('people who have not chosen a portrait differ, and one who has keeps it in any seat', () => {
  const facesWith = (portrait) =>
    SEATS.map((seat) => faceOf(seat, { seat: 'S', players: bySeat(() => ({ portrait })) }));
  expect(new Set(facesWith(undefined)).size).toBe(4);
  expect(facesWith(1)).toEqual([1, 1, 1, 1]);
});

test('a bot has a name and a label, and a person keeps their own while a bot stands in', () => {
  const bots = bySeat(() => ({ name: null, bot: 'medium', away: false }));
  const seating = {
    shape: shapeOf(),
    seat: 'S',
    players: { ...bots, E: { name: 'Ann', bot: 'hard', away: true, portrait: 3 } },
  };
  expect(['W', 'E'].map((seat) => [labelledName(seat, seating), faceOf(seat, seating)])).toEqual([
    ['Walt (bot)', 'Walt'],
    ['Ann', 3],
  ]);
});

test('partners who share a device are named in the order that they gave, however the table is turned', () => {
  const names = { S: 'Ann', W: 'Bob', N: 'Cy', E: 'Di' };
  for (const near of SEATS) {
    const seating = {
      shape: shapeOf({}),
      seat: null,
      near,
      isShared: true,
      players: bySeat((seat) => ({ name: names[seat] })),
    };
    expect([groupName(['N', 'S'], seating), group(['E', 'W'], seating).names]).toEqual(['Ann & Cy', 'Bob and Di']);
  }
});

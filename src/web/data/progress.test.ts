import * as v from 'valibot';
import { expect, test } from 'vitest';
import { defineFormat } from './format.ts';
import { Progress } from './progress.ts';
import { storageHolding } from './testing.ts';

function onNewDevice() {
  storageHolding({});
  return new Progress({
    name: 'badges',
    format: defineFormat(v.looseObject({ won: v.array(v.string()) })),
    blank: { won: [] },
    merge: (here, other) => ({ ...here, won: [...new Set([...here.won, ...other.won])] }),
  });
}

test('progress from another device is merged in, once', () => {
  const phone = onNewDevice();
  expect(phone.exported()).toBeUndefined();
  phone.change({ won: ['loner'] });
  const exported = phone.exported();
  const laptop = onNewDevice();
  laptop.change({ won: ['comeback'] });
  expect([laptop.import(exported), laptop.import(exported)]).toEqual([true, false]);
  expect(laptop.exported()).toEqual({ version: 1, won: ['comeback', 'loner'] });
});

test('progress that is damaged, or from a newer release, changes nothing', () => {
  const badges = onNewDevice();
  badges.change({ won: ['loner'] });
  expect([badges.import({ won: 7 }), badges.import({ version: 2 })]).toEqual([{ kind: 'damaged' }, { kind: 'newer' }]);
  expect(badges.read()).toEqual({ won: ['loner'] });
});

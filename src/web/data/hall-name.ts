/** The name that this phone's owner last picked from the list of a night in a hall. */
import * as v from 'valibot';
import { defineFormat } from './format.ts';
import { LocalValue } from './local-value.ts';

export const HALL_NAME = defineFormat(v.looseObject({ name: v.string() }));

export const hallName = new LocalValue<{ name: string }>({
  key: 'right-bower.hall-name',
  what: 'settings',
  format: HALL_NAME,
  blank: () => ({ name: '' }),
});

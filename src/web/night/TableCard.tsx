/** One table from above, with its four names round it. It fills the width that it is given. */
import type { ComponentChildren, JSX } from 'preact';
import type { Night, PlayerId, Seating } from '../../night/night.ts';
import { messagesOf } from '../../text/messages.ts';
import { nameOf, pairOf } from './wording.ts';
import './table-card.css';

const t = messagesOf('night');

/** From the top, clockwise. */
const SIDES = ['top', 'right', 'bottom', 'left'];

interface TableCardProps {
  readonly night: Night;
  readonly seating: Seating;
  readonly table: number;
  /** Whoever sits at the bottom. */
  readonly you?: PlayerId;
  readonly status?: ComponentChildren;
}

/** Roughly, in Latin letters. */
export function widthOf(text: string): number {
  return [...text.replace(/\p{M}/gu, '').replace(/[\p{sc=Han}\p{sc=Hang}\p{sc=Hira}\p{sc=Kana}]/gu, 'ww')].length;
}

export function TableCard({ night, seating, table, you, status }: TableCardProps): JSX.Element {
  const foursome = seating.tables[table];
  const turn = you !== undefined && foursome.includes(you) ? foursome.indexOf(you) + 2 : 0;
  const label = t('tableOf', { table: table + 1, one: pairOf(night, foursome, 0), other: pairOf(night, foursome, 1) });
  return (
    // biome-ignore lint/a11y/useSemanticElements: it holds no fields
    <div class="table-card" role="group" aria-label={label}>
      <div class="felt">
        <small>{t('table')}</small>
        <b>{table + 1}</b>
        <small>{status}</small>
      </div>
      {SIDES.map((side, at) => {
        const name = nameOf(night, foursome[(at + turn) % SIDES.length]);
        const letters = Math.max(...name.split(/[ -]/).map(widthOf), widthOf(name) / 2);
        return (
          <span key={side} data-side={side} dir="auto" style={{ '--letters': letters }}>
            {name}
          </span>
        );
      })}
    </div>
  );
}

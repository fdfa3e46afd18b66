import { PRESETS } from '../rules/options.ts';
import { type NightEvent, nightAfter } from './events.ts';
import { faultIn } from './faults.ts';
import { type Format, type Night, newNight } from './night.ts';
import { planFor } from './seating/plan.ts';

export function after(night: Night, ...events: NightEvent[]): Night {
  return events.reduce((before, event) => {
    const fault = faultIn(before, event);
    if (fault) throw new Error(fault);
    return nightAfter(before, event);
  }, night);
}

export function nightOf(players: number, format: Partial<Format> = {}): Night {
  const names = Array.from({ length: players }, (_, player) => `Player ${player + 1}`);
  const night = newNight({ title: 'Friday', rounds: 7, moving: 'chart', rules: PRESETS.clubRound, ...format });
  return after(night, { type: 'entered', names });
}

export function planned(night: Night): Night {
  return night.plan ? night : after(night, { type: 'planned', plan: planFor(night) });
}

export function withRound(night: Night): Night {
  return after(planned(night), { type: 'begun' });
}

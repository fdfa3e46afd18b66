import { expose } from 'comlink';
import { planFor } from '../../night/seating/plan.ts';

const seating = { planFor };
export type Seating = typeof seating;

expose(seating);

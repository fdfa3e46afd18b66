import stored from '../weights.json' with { type: 'json' };
import { loadModel, type Model } from './model.ts';

/** The model that `npm run train` wrote. The bots' entry points hand it down, unless they are given another. */
export const TRAINED: Model = loadModel(stored);

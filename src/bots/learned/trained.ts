/** The models that `npm run train` wrote. The bots' entry points hand one down, unless they are given another. */
import type { Rules } from '../../rules/options.ts';
import { shapeOf } from '../../rules/shape.ts';
import large from '../weights/large.json' with { type: 'json' };
import standard from '../weights/standard.json' with { type: 'json' };
import three from '../weights/three.json' with { type: 'json' };
import two from '../weights/two.json' with { type: 'json' };
import { loadModel, type Model } from './model.ts';
import { type ModelName, modelNameOf } from './models.ts';

const STORED = { standard, large, three, two };
const loaded: Partial<Record<ModelName, Model>> = {};

export function trainedFor(rules?: Rules): Model {
  const name = modelNameOf(shapeOf(rules));
  loaded[name] ??= loadModel(STORED[name]);
  return loaded[name];
}

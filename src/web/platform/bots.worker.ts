/** It fetches only the model of the game in play, and the build leaves out the copies that `situationOf` would use. */
import { expose } from 'comlink';
import { moveIn } from '../../bots/choose.ts';
import { loadModel, type Model } from '../../bots/learned/model.ts';
import { type ModelName, modelNameOf } from '../../bots/learned/models.ts';
import { situationWith } from '../../bots/situation.ts';
import type { Action } from '../../rules/actions.ts';
import type { Level } from '../../rules/levels.ts';
import type { Rules } from '../../rules/options.ts';
import { shapeOf } from '../../rules/shape.ts';
import type { View } from '../../rules/view.ts';

const WEIGHTS: Readonly<Record<ModelName, URL>> = {
  standard: new URL('../../bots/weights/standard.json', import.meta.url),
  large: new URL('../../bots/weights/large.json', import.meta.url),
  three: new URL('../../bots/weights/three.json', import.meta.url),
  two: new URL('../../bots/weights/two.json', import.meta.url),
};

const models: Partial<Record<ModelName, Promise<Model>>> = {};

function modelFor(rules?: Rules): Promise<Model> {
  const name = modelNameOf(shapeOf(rules));
  models[name] ??= fetch(WEIGHTS[name])
    .then(async (response) => loadModel(await response.json()))
    .catch((error) => {
      delete models[name];
      throw error;
    });
  return models[name];
}

const bots = {
  async chooseAction(view: View, level: Level, seed: number): Promise<Action> {
    return moveIn(situationWith(await modelFor(view.rules), view, seed), level).action;
  },
  async ready(rules: Rules): Promise<void> {
    await modelFor(rules);
  },
};
export type Bots = typeof bots;

expose(bots);

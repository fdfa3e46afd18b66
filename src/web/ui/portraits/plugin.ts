/** Draws the portraits at build time, from Pablo Stanley's Open Peeps (CC0). Each is a file, fetched when it is shown. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createAvatar } from '@dicebear/core';
import * as openPeeps from '@dicebear/open-peeps';
import { optimize } from 'svgo';
import { normalizePath, type Plugin } from 'vite';
import type { Face } from '../../../table/cast.ts';

type Option<Name extends keyof openPeeps.Options> =
  NonNullable<openPeeps.Options[Name]> extends (infer T)[] ? T : never;

interface Look {
  readonly head: Option<'head'>;
  readonly face: Option<'face'>;
  readonly beard?: Option<'facialHair'>;
  readonly glasses?: Option<'accessories'>;
  /** Skin, hair, clothes and background. */
  readonly colours: string;
}

const LOOKS: Readonly<Record<Face, Look>> = {
  Ruth: { head: 'grayBun', face: 'smile', glasses: 'glasses4', colours: 'f3cfb0 f1eee8 9c3a4a ecd3a0' },
  Hank: { head: 'hatHip', face: 'old', beard: 'moustache9', colours: 'e2b08a dedbd4 a4553a d3dfc2' },
  Mei: { head: 'medium1', face: 'smile', glasses: 'glasses3', colours: 'eec69c dddddd 3f7d6b efd0b8' },
  Sam: { head: 'short4', face: 'calm', beard: 'full4', colours: 'f0c6a4 b9b4aa 6f8f5e e7d9b4' },
  Dot: { head: 'mediumBangs2', face: 'cute', glasses: 'glasses2', colours: 'f5d4b8 e9e6df 7d6aa0 d8d5e2' },
  Walt: {
    head: 'noHair3',
    face: 'smile',
    beard: 'moustache9',
    glasses: 'glasses',
    colours: 'eab993 eeeeea 4d6a94 c5d8dc',
  },
  Gloria: { head: 'afro', face: 'smile', glasses: 'glasses2', colours: 'bd855a dddddd d9963a e9c5b4' },
  Otis: { head: 'noHair1', face: 'smile', beard: 'full4', colours: 'a06c48 eeeeea 38507a ecd3a0' },
  Helen: { head: 'grayMedium', face: 'calm', colours: 'f1c9ab e4e1da b0553f c5d8dc' },
  Raj: { head: 'turban', face: 'calm', beard: 'full4', colours: 'c28a5e eeeeea 7a3446 d3dfc2' },
  June: { head: 'bun', face: 'smile', glasses: 'glasses5', colours: 'c9966c dddddd 3f7d8b e9c5b4' },
  1: { head: 'hatBeanie', face: 'smile', colours: 'dba87e 8a5a3a 2f6b7a d3dfc2' },
  N: { head: 'hatBeanie', face: 'calm', colours: 'dba87e 8a5a3a c8372d f0a79b' },
  E: { head: 'hatBeanie', face: 'cute', colours: 'dba87e 8a5a3a f4f1e8 4f7fc4' },
  W: { head: 'hatBeanie', face: 'smile', colours: 'dba87e 8a5a3a 8a55c0 f5cf55' },
  2: { head: 'grayShort', face: 'smile', glasses: 'glasses3', colours: 'e8b88f cfcac0 2f6b7a d8d5e2' },
  3: { head: 'mediumBangs2', face: 'smile', colours: 'a06c48 b4b8bf 3f7d6b c9d3ea' },
  4: { head: 'medium1', face: 'calm', glasses: 'glasses2', colours: 'eec69c dddddd 9c3a4a c5d8dc' },
  5: { head: 'flatTop', face: 'smile', colours: '8f5c3b dddddd 4d6a94 e7d9b4' },
  6: { head: 'longCurly', face: 'cute', colours: 'f0c6a4 b5622f 6f8f5e c5d8dc' },
  7: { head: 'noHair2', face: 'smile', glasses: 'glasses2', colours: 'f1c9ab eeeeea 7d6aa0 ecd3a0' },
  8: { head: 'hijab', face: 'smile', colours: 'c9966c dddddd 38507a e9c5b4' },
  9: { head: 'short1', face: 'smile', beard: 'full', colours: 'e2b08a 6b4226 a4553a d3dfc2' },
  10: { head: 'cornrows2', face: 'calm', colours: 'a06c48 dddddd d9963a d8d5e2' },
  11: { head: 'bangs', face: 'smile', colours: 'f3cfb0 e0b552 4d6a94 efd0b8' },
  12: { head: 'pomp', face: 'calm', glasses: 'glasses', colours: 'd9a574 d7d2c8 3f7d8b e7d9b4' },
};

const MODULE = 'virtual:portraits';

function draw({ head, face, beard, glasses, colours }: Look): string {
  const [skin, hair, clothes, background] = colours.split(' ');
  const drawing = createAvatar(openPeeps, {
    head: [head],
    face: [face],
    facialHair: beard && [beard],
    facialHairProbability: beard ? 100 : 0,
    accessories: glasses && [glasses],
    accessoriesProbability: glasses ? 100 : 0,
    maskProbability: 0,
    skinColor: [skin],
    headContrastColor: [hair],
    clothingColor: [clothes],
    backgroundColor: [background],
  });
  // A unit is a fifth of a pixel on the largest portrait, so fractions of one would only add bytes.
  return optimize(drawing.toString(), {
    floatPrecision: 0,
    plugins: [
      { name: 'preset-default', params: { overrides: { convertTransform: false, cleanupNumericValues: false } } },
    ],
  }).data;
}

export function portraits(): Plugin {
  let folder = '';
  return {
    name: 'portraits',
    configResolved({ cacheDir }) {
      folder = join(cacheDir, 'portraits');
    },
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      mkdirSync(folder, { recursive: true });
      const imports = Object.entries(LOOKS).map(([face, look]) => {
        const file = normalizePath(join(folder, `face-${face}.svg`));
        writeFileSync(file, draw(look));
        return `import face${face} from ${JSON.stringify(file)};`;
      });
      const addresses = Object.keys(LOOKS).map((face) => `${face}: face${face}`);
      return `${imports.join('\n')}\nexport default { ${addresses.join(', ')} };`;
    },
  };
}

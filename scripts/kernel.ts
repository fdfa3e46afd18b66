/** `npm run kernel`: assembles the nets' WebAssembly into the file that the bots import. */
import { writeFileSync } from 'node:fs';
import { assemble } from '../training/assemble.ts';

const source = new URL('../src/bots/learned/kernel.wat', import.meta.url);
writeFileSync(new URL('kernel.json', source), `[${await assemble(source)}]\n`);

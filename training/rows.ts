/** Arrays of floats that rows.wat can work on with SIMD. Its functions take addresses in bytes. */
import { assemble } from './assemble.ts';

export const FLOAT_BYTES = Float32Array.BYTES_PER_ELEMENT;
/** Room for nets of about a million weights in all. */
const PAGES = 256;

const memory = new WebAssembly.Memory({ initial: PAGES });
const bytes = await assemble(new URL('rows.wat', import.meta.url));
const { instance } = await WebAssembly.instantiate(bytes, { rows: { memory } });

interface Rows {
  addScaled(to: number, from: number, scale: number, length: number): void;
  dot(one: number, other: number, length: number): number;
  adam(
    weights: number,
    gradient: number,
    mean: number,
    square: number,
    length: number,
    rate: number,
    decay: number,
    damping: number,
  ): void;
}

export const { addScaled, dot, adam } = instance.exports as unknown as Rows;

let used = 0;

export function floats(length: number): Float32Array {
  const array = new Float32Array(memory.buffer, used, length);
  used += Math.ceil(array.byteLength / 64) * 64;
  return array;
}

/**
 * The nets' arithmetic, on one array of 16-bit cells. It runs as WebAssembly with SIMD (kernel.wat) where that is to be
 * had, and as plain TypeScript elsewhere, as in Safari before 16.4. Whole numbers make the two agree to the last bit.
 */
import assembled from './kernel.json' with { type: 'json' };

/** Every argument that is not a `width` or a `count` is a place in `cells`. */
export interface Kernel {
  readonly cells: Int16Array;
  /** `sum` = `base` + those of the `rows` whose numbers are in the `list`. The width is a multiple of `ROW_CHUNK`. */
  readonly addRows: (sum: number, base: number, width: number, rows: number, list: number, count: number) => void;
  /**
   * `out` = the weighted sums of the positive inputs, over `WEIGHT_ONE`. The count of inputs is even, the width is
   * rounded up to a multiple of `DENSE_CHUNK`, and the weights lie as `densePlace` says.
   */
  readonly dense: (out: number, width: number, weights: number, inputs: number, count: number) => void;
}

export const ROW_CHUNK = 32;
export const DENSE_CHUNK = 16;
const SHIFT = 7;
export const WEIGHT_ONE = 1 << SHIFT;
const PAGE_BYTES = 0x10000;

/** Weights lie in the order that SIMD reads them: by chunk of units, then by pair of inputs, then by unit. */
export function densePlace(input: number, unit: number, count: number): number {
  const lane = unit % DENSE_CHUNK;
  return (unit - lane) * count + (input & ~1) * DENSE_CHUNK + 2 * lane + (input & 1);
}

export function plainKernel(size: number): Kernel {
  const cells = new Int16Array(size);
  const sums = new Int32Array(DENSE_CHUNK);
  return {
    cells,
    addRows(sum, base, width, rows, list, count) {
      cells.copyWithin(sum, base, base + width);
      for (let index = 0; index < count; index++) {
        const row = rows + cells[list + index] * width;
        for (let unit = 0; unit < width; unit++) cells[sum + unit] += cells[row + unit];
      }
    },
    dense(out, width, weights, inputs, count) {
      for (let chunk = 0; chunk < width; chunk += DENSE_CHUNK) {
        sums.fill(0);
        for (let input = 0; input < count; input++) {
          const value = cells[inputs + input];
          if (value <= 0) continue;
          const row = weights + densePlace(input, chunk, count);
          for (let lane = 0; lane < DENSE_CHUNK; lane++) sums[lane] += value * cells[row + 2 * lane];
        }
        for (let lane = 0; lane < DENSE_CHUNK; lane++) {
          cells[out + chunk + lane] = Math.max(-0x8000, Math.min(sums[lane] >> SHIFT, 0x7fff));
        }
      }
    },
  };
}

/** Throws where there is no WebAssembly, it has no SIMD, or the page's policy forbids it. */
export function simdKernel(size: number): Kernel {
  const memory = new WebAssembly.Memory({ initial: Math.ceil((size * Int16Array.BYTES_PER_ELEMENT) / PAGE_BYTES) });
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(assembled)), { net: { memory } });
  const { addRows, dense } = exports as Omit<Kernel, 'cells'>;
  return { cells: new Int16Array(memory.buffer), addRows, dense };
}

export function quickestKernel(size: number): Kernel {
  try {
    return simdKernel(size);
  } catch {
    return plainKernel(size);
  }
}

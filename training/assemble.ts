import { readFileSync } from 'node:fs';
import loadWabt from 'wabt';

/** Turns a file of WebAssembly text into its bytes. */
export async function assemble(file: URL): Promise<Uint8Array<ArrayBuffer>> {
  const { parseWat } = await loadWabt();
  return Uint8Array.from(parseWat(file.pathname, readFileSync(file, 'utf8')).toBinary({}).buffer);
}

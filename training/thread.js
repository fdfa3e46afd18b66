/** Node 20 does not hand tsx on to a worker thread, so the thread loads its TypeScript itself. */
import { tsImport } from 'tsx/esm/api';

export default (await tsImport('./worker.ts', import.meta.url)).default;

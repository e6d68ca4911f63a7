import { type Endpoint, wrap } from 'comlink';
import type { ReadPack } from '../knowledge/packs';
import { inflate } from './inflate';

const askPage = wrap<ReadPack>(self as Endpoint);

/** A pack as it is stored, inside a worker that was started through `servePacks`. It waits for the download. */
export const readStoredPack: ReadPack = (path) => askPage(path);

export const readPack: ReadPack = async (path) => inflate(await readStoredPack(path));

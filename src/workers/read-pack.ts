import { type Endpoint, wrap } from 'comlink';
import type { ReadPack } from '../knowledge/packs';

const askPage = wrap<ReadPack>(self as Endpoint);

/** Reads a pack inside a worker that the page started through `withPacks`. It waits for the download. */
export const readPack: ReadPack = (path) => askPage(path);

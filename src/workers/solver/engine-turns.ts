import { openEngine } from '../../solver/engine';
import { readPack } from '../read-pack';
import { takeTurns } from './turns';

/** The solver worker's one engine. */
export const { load: getEngine, inTurn, inIdleTime } = takeTurns(() => openEngine(readPack));

import type { Knowledge } from '../knowledge/knowledge';
import type { Associations } from './associations';
import type { Precedents } from './precedents';
import type { Sounds } from './sounds';
import type { Thesaurus } from './thesaurus';
import type { Usage } from './usage';

/** Everything that a clue is read with. */
export interface Resources {
  knowledge: Knowledge;
  usage: Usage;
  precedents: Precedents;
  thesaurus: Thesaurus;
  sounds: Sounds;
  associations: Associations;
}

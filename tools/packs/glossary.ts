import { readFileSync } from 'node:fs';
import { GLOSSARY_PACK, type GlossaryPack } from '../../src/knowledge/glossary/glossary';
import { makeRows } from '../../src/knowledge/glossary/rows';
import { glossaryFiles, readGlossaryRows } from '../glossary/files';
import { buildIfStale } from './stamp';
import { makePack } from './make-pack';

const FACTS = 'data/facts.tsv';

export async function buildGlossaryPack(): Promise<void> {
  await buildIfStale(`public/${GLOSSARY_PACK}`, ['tools/packs/glossary.ts', FACTS, ...glossaryFiles()], () =>
    makePack<GlossaryPack>({ table: makeRows(readGlossaryRows()), facts: readFileSync(FACTS, 'utf8') }),
  );
}

// Learns the cryptic pack from the training clues. Each stage saves its result, so a later one can be rerun alone.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { Argument, Command } from 'commander';
import { readPackFile } from '../../src/cli/files';
import type { RankerPack } from '../../src/cryptic/ranker';
import type { Resources } from '../../src/cryptic/resources';
import { CRYPTIC_PACK, type CrypticPack, loadResources } from '../../src/cryptic/solver';
import { loadSounds } from '../../src/cryptic/sounds';
import { Thesaurus } from '../../src/cryptic/thesaurus';
import type { UsagePack } from '../../src/cryptic/usage';
import { loadKnowledge } from '../../src/knowledge/knowledge';
import { parsePack } from '../../src/knowledge/packs';
import { loadWordNet } from '../../src/knowledge/wordnet';
import { splitWords } from '../../src/text/words';
import { readMoreClues, readTables, readTrainingClues, type SolvedClue } from './data';
import { minedPairs } from './definitions';
import {
  countBloggersNotes,
  countListedDefinitions,
  countListedSubstitutions,
  countRecurringEnds,
  countSettersNote,
  lendToInflections,
} from './enrich';
import { examplesOf, judgedExample, unseenReadingsOf } from './examples';
import { fitRanker } from './fit-ranker';
import { guessByFrequency } from './frequency-guesses';
import { type Depth, Learner } from './learn';
import { ModelGuesses } from './model-guesses';
import { countPrecedents } from './precedents';
import { sow, sowBlogged, sowBloggedRelations } from './seeds';
import { UsageTally } from './tally';
import { makePack } from '../packs/make-pack';

const FOLDER = '.training/cryptic';
const USAGE_FILE = `${FOLDER}/usage.bin`;
const EXTENDED_FILE = `${FOLDER}/extended.bin`;
const SHIPPED_FILE = `public/${CRYPTIC_PACK}`;
const LESSONS_FILE = `${FOLDER}/lessons.json`;
const PAIRS_FILE = `${FOLDER}/definitions.tsv`;
/** The slow stages take only so many clues. Each would use more, given more time. */
const REFINED_CLUES = 64_800;
const EXTENDING_CLUES = 48_000;
const RANKED_CLUES = 4200;
const BATCH = 200;
const REPORT_INTERVAL = 20_000;

type Clues = ReturnType<typeof readTrainingClues> &
  ReturnType<typeof readMoreClues> &
  ReturnType<typeof readTables>;

const readUsage = (path = USAGE_FILE): UsagePack => parsePack<UsagePack>(readFileSync(path));

/** A pack has no sightings of the phrases that never had a role. About half of all clues are parsed and counted. */
function tallyFrom(pack: UsagePack, learning: SolvedClue[]): UsageTally {
  const tally = new UsageTally();
  for (let at = 0; at < learning.length; at += 2) tally.countWords(splitWords(learning[at].clue), 1);
  tally.adopt(pack);
  return tally;
}

/** The networks are fitted with the shipped tables, so they need none of the earlier stages. */
const loadShipped = async (): Promise<Resources> =>
  loadResources(
    readPackFile,
    await loadKnowledge(readPackFile),
    parsePack<CrypticPack>(readFileSync(SHIPPED_FILE)),
  );

function saveWeights(name: 'ranker' | 'judge', network: RankerPack): void {
  const rounded = (_: string, value: unknown): unknown =>
    value instanceof Float32Array ? Array.from(value, (each) => Number(each.toPrecision(4))) : value;
  writeFileSync(`src/cryptic/${name}-weights.json`, JSON.stringify(network, rounded));
}

/** Takes up what the last stage learned, and goes over some of the clues again with the clue model. */
async function restudy(
  clues: SolvedClue[],
  depth: Depth,
  choose: (learner: Learner) => number[],
): Promise<void> {
  const resources = await loadResources(readPackFile, await loadKnowledge(readPackFile), {
    ...readUsage(),
    ...countPrecedents([]),
  });
  const learner = new Learner(clues, resources.thesaurus, resources.sounds);
  const lessons = JSON.parse(readFileSync(LESSONS_FILE, 'utf8')) as Learner['lessons'];
  lessons.forEach((lesson, index) => learner.teach(index, lesson ?? undefined));
  const guesses = new ModelGuesses(resources, clues);
  const indices = choose(learner);
  for (let done = 0; done < indices.length; done += BATCH) {
    if (done % REPORT_INTERVAL === 0) console.log(`${done} of ${indices.length} clues`);
    const batch = indices.slice(done, done + BATCH);
    guesses.prepare(
      batch.map((index) => clues[index]),
      depth,
    );
    for (const index of batch) learner.study(index, guesses.guesserFor, depth);
  }
  save(learner);
}

function save(learner: Learner): void {
  const parsed = learner.lessons.filter((lesson) => lesson && lesson.length > 1);
  console.log(`${parsed.length} of ${learner.clues.length} clues have a convincing parse.`);
  writeFileSync(USAGE_FILE, makePack(learner.tally.toPack()));
  writeFileSync(LESSONS_FILE, JSON.stringify(learner.lessons));
}

const STAGES = {
  /** Needs no clue model, which can then be trained on the definitions that this finds. */
  async align({ learning }: Clues): Promise<void> {
    const learner = new Learner(
      learning,
      new Thesaurus(await loadWordNet(readPackFile)),
      await loadSounds(readPackFile),
    );
    const guesserFor = guessByFrequency(learning);
    console.log(`Parsing ${learning.length} clues`);
    for (const index of learning.keys()) learner.study(index, guesserFor, 'align');
    save(learner);
    const pairs = minedPairs(readUsage());
    writeFileSync(PAIRS_FILE, Array.from(pairs, ({ phrase, answer }) => `${phrase}\t${answer}\n`).join(''));
  },

  /** Parses the doubtful clues again, with the clue model suggesting meanings. */
  refine: ({ learning }: Clues): Promise<void> =>
    restudy(learning, 'align', (learner) =>
      [...learning.keys()].filter((index) => !learner.isSettled(index)).slice(0, REFINED_CLUES),
    ),

  /** Finds just the definitions of the clues that still have no parse. */
  define: ({ learning }: Clues): Promise<void> =>
    restudy(learning, 'define', (learner) => [...learning.keys()].filter((index) => !learner.lessons[index])),

  /** Goes on from the counts alone, so more clues can be added without parsing the first ones again. */
  async extend({ learning, plain, indicators }: Clues): Promise<void> {
    const tally = tallyFrom(readUsage(), learning);
    sowBlogged(tally, indicators);
    const thesaurus = new Thesaurus(await loadWordNet(readPackFile));
    const learner = new Learner(plain, thesaurus, await loadSounds(readPackFile), tally);
    const guesserFor = guessByFrequency(plain);
    for (const index of plain.slice(0, EXTENDING_CLUES).keys()) {
      if (index % REPORT_INTERVAL === 0) console.log(`${index} of ${EXTENDING_CLUES} clues`);
      learner.study(index, guesserFor, 'align');
    }
    writeFileSync(EXTENDED_FILE, makePack(tally.toPack()));
  },

  /** Adds what can be learned without parsing. */
  async enrich({ learning, plain, annotated, indicators, abbreviations, definitions }: Clues): Promise<void> {
    const tally = tallyFrom(readUsage(EXTENDED_FILE), learning);
    const solved = [...learning, ...plain];
    sow(tally);
    countBloggersNotes(tally, learning);
    lendToInflections(tally, await loadWordNet(readPackFile));
    sowBloggedRelations(tally, indicators);
    countListedSubstitutions(tally, abbreviations);
    countListedDefinitions(tally, definitions);
    countRecurringEnds(tally, solved);
    // Last, so that nothing else depends on them and the judge can take each out again.
    for (const clue of annotated) countSettersNote(tally, clue, 1);
    writeFileSync(SHIPPED_FILE, makePack<CrypticPack>({ ...tally.toPack(), ...countPrecedents(solved) }));
  },

  /** Fits the ranker of answers, on clues that no table or model has seen. */
  async rank({ heldOut }: Clues): Promise<void> {
    const resources = await loadShipped();
    console.log(`Shortlisting answers for ${RANKED_CLUES} held-out clues`);
    const ranker = fitRanker(heldOut.slice(0, RANKED_CLUES).flatMap((clue) => examplesOf(resources, clue)));
    saveWeights('ranker', ranker);
  },

  /** Fits the judge of parses. One is right if it agrees with the setter's note, which is first taken out of the counts. */
  async judge({ annotated }: Clues): Promise<void> {
    const resources = await loadShipped();
    const marked = annotated.filter(({ definition }) => definition !== '');
    console.log(`Reading ${marked.length} annotated clues`);
    const tally = new UsageTally();
    tally.adopt(readUsage(SHIPPED_FILE));
    const judge = fitRanker(marked.map((clue) => judgedExample(unseenReadingsOf(resources, tally, clue))));
    saveWeights('judge', judge);
  },
};
type Stage = keyof typeof STAGES;
const STAGE_NAMES = Object.keys(STAGES) as Stage[];

await new Command('train:cryptic')
  .argument('<shared>', 'the folder that holds cryptic/train.tsv.gz')
  .addArgument(new Argument('[stages...]', 'the stages to run').choices(STAGE_NAMES).default(STAGE_NAMES))
  .action(async (shared: string, stages: Stage[]) => {
    mkdirSync(FOLDER, { recursive: true });
    const clues = {
      ...readTrainingClues(shared),
      ...readMoreClues(shared),
      ...readTables(shared),
    };
    for (const stage of stages) await STAGES[stage](clues);
  })
  .parseAsync();

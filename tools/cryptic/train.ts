// Learns the cryptic pack from the training clues. Each stage saves its result, so a later one can be rerun alone.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { Argument, Command } from 'commander';
import { readPackFile } from '../../src/cli/files';
import { CRYPTIC_PACK, type CrypticPack, loadResources } from '../../src/cryptic/solver';
import { loadSounds } from '../../src/cryptic/sounds';
import { Thesaurus } from '../../src/cryptic/thesaurus';
import type { UsagePack } from '../../src/cryptic/usage';
import { loadKnowledge } from '../../src/knowledge/knowledge';
import { makePack, parsePack } from '../../src/knowledge/packs';
import { loadWordNet } from '../../src/knowledge/wordnet';
import { readTrainingClues, type SolvedClue } from './data';
import { minedPairs } from './definitions';
import { exampleOf } from './examples';
import { fitRanker } from './fit-ranker';
import { guessByFrequency } from './frequency-guesses';
import { type Depth, Learner } from './learn';
import { ModelGuesses } from './model-guesses';

const FOLDER = '.training/cryptic';
const USAGE_FILE = `${FOLDER}/usage.bin`;
const LESSONS_FILE = `${FOLDER}/lessons.json`;
const PAIRS_FILE = `${FOLDER}/definitions.tsv`;
/** The two slow stages take only so many clues. Each would use more, given more time. */
const REFINED_CLUES = 64_800;
const RANKED_CLUES = 2000;
const BATCH = 200;
const REPORT_INTERVAL = 20_000;

type Clues = ReturnType<typeof readTrainingClues>;

/** The shipped pack holds the same tables, so the ranker can be refitted without the earlier stages. */
const readUsage = (): UsagePack =>
  parsePack<UsagePack>(readFileSync(existsSync(USAGE_FILE) ? USAGE_FILE : `public/${CRYPTIC_PACK}`));

/** Takes up what the last stage learned, and goes over some of the clues again with the clue model. */
async function restudy(
  clues: SolvedClue[],
  depth: Depth,
  choose: (learner: Learner) => number[],
): Promise<void> {
  const resources = await loadResources(readPackFile, await loadKnowledge(readPackFile), readUsage());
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

  refine: ({ learning }: Clues): Promise<void> =>
    restudy(learning, 'align', (learner) =>
      [...learning.keys()].filter((index) => !learner.isSettled(index)).slice(0, REFINED_CLUES),
    ),

  define: ({ learning }: Clues): Promise<void> =>
    restudy(learning, 'define', (learner) => [...learning.keys()].filter((index) => !learner.lessons[index])),

  async rank({ heldOut }: Clues): Promise<void> {
    const usage = readUsage();
    const resources = await loadResources(readPackFile, await loadKnowledge(readPackFile), usage);
    console.log(`Shortlisting answers for ${RANKED_CLUES} held-out clues`);
    const ranker = fitRanker(heldOut.slice(0, RANKED_CLUES).map((clue) => exampleOf(resources, clue)));
    writeFileSync(`public/${CRYPTIC_PACK}`, makePack<CrypticPack>({ ...usage, ...ranker }));
  },
};
type Stage = keyof typeof STAGES;
const STAGE_NAMES = Object.keys(STAGES) as Stage[];

await new Command('train:cryptic')
  .argument('<shared>', 'the folder that holds cryptic/train.tsv.gz')
  .addArgument(new Argument('[stages...]', 'the stages to run').choices(STAGE_NAMES).default(STAGE_NAMES))
  .action(async (shared: string, stages: Stage[]) => {
    mkdirSync(FOLDER, { recursive: true });
    const clues = readTrainingClues(shared);
    for (const stage of stages) await STAGES[stage](clues);
  })
  .parseAsync();

// Learns the cryptic pack from the training clues. Each stage saves its result, so a later one can be rerun alone.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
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
import { type GuesserFor, Learner } from './learn';
import { ModelGuesses } from './model-guesses';

const FOLDER = '.training/cryptic';
const USAGE_FILE = `${FOLDER}/usage.bin`;
const LESSONS_FILE = `${FOLDER}/lessons.json`;
const PAIRS_FILE = `${FOLDER}/definitions.tsv`;
const BATCH = 200;
const REPORT_INTERVAL = 20_000;

type Clues = ReturnType<typeof readTrainingClues>;

const readUsage = (): UsagePack => parsePack<UsagePack>(readFileSync(USAGE_FILE));

async function makeLearner(clues: SolvedClue[]): Promise<Learner> {
  return new Learner(clues, new Thesaurus(await loadWordNet(readPackFile)), await loadSounds(readPackFile));
}

/** Parses some of the clues afresh, then saves all that has been learned. */
function study(
  learner: Learner,
  indices: number[],
  guesserFor: GuesserFor,
  prepare?: (batch: SolvedClue[]) => void,
): void {
  for (let done = 0; done < indices.length; done += BATCH) {
    if (done % REPORT_INTERVAL === 0) console.log(`Parsed ${done} of ${indices.length} clues`);
    const batch = indices.slice(done, done + BATCH);
    prepare?.(batch.map((index) => learner.clues[index]));
    for (const index of batch) learner.study(index, guesserFor);
  }
  const parsed = learner.lessons.filter((lesson) => lesson && lesson.length > 1);
  console.log(`${parsed.length} of ${learner.clues.length} clues have a convincing parse.`);
  const usage = learner.tally.toPack();
  writeFileSync(USAGE_FILE, makePack(usage));
  writeFileSync(LESSONS_FILE, JSON.stringify(learner.lessons));
  writeFileSync(
    PAIRS_FILE,
    Array.from(minedPairs(usage), ({ phrase, answer }) => `${phrase}\t${answer}\n`).join(''),
  );
}

const STAGES = {
  /** Needs no clue model, which can then be trained on the definitions that this finds. */
  async align({ learning }: Clues): Promise<void> {
    const learner = await makeLearner(learning);
    study(learner, [...learning.keys()], guessByFrequency(learning));
  },

  async refine({ learning }: Clues): Promise<void> {
    const learner = await makeLearner(learning);
    const lessons = JSON.parse(readFileSync(LESSONS_FILE, 'utf8')) as Learner['lessons'];
    lessons.forEach((lesson, index) => learner.teach(index, lesson ?? undefined));
    const resources = await loadResources(readPackFile, await loadKnowledge(readPackFile), readUsage());
    const guesses = new ModelGuesses(resources, learning);
    const unsettled = [...learning.keys()].filter((index) => !learner.isSettled(index));
    study(learner, unsettled, guesses.guesserFor, (batch) => guesses.prepare(batch));
  },

  async rank({ heldOut }: Clues): Promise<void> {
    const usage = readUsage();
    const resources = await loadResources(readPackFile, await loadKnowledge(readPackFile), usage);
    console.log(`Shortlisting answers for ${heldOut.length} held-out clues`);
    const ranker = fitRanker(heldOut.map((clue) => exampleOf(resources, clue)));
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

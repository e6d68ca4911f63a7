// A (μ + λ) genetic algorithm. It knows nothing of what it breeds.
import type { Job } from '../../common/job';
import { type Random, randomBelow } from '../../common/random';
import { pickWeighted } from '../choice';

export interface Domain<Genome> {
  create(random: Random): Genome;
  crossover(first: Genome, second: Genome, random: Random): Genome;
  mutate(genome: Genome, random: Random): Genome;
  /** Never negative; higher is better. */
  fitness(genome: Genome): number;
  isOptimal(genome: Genome): boolean;
  /** Equal for genomes that are the same. */
  key(genome: Genome): string;
}

export interface Individual<Genome> {
  genome: Genome;
  fitness: number;
}

const TOURNAMENT_SIZE = 3;

/** Each picks a parent's place, given the population's fitnesses from best to worst. */
const SELECTORS = {
  tournament: (fitnesses: number[], random: Random): number =>
    Math.min(...Array.from({ length: TOURNAMENT_SIZE }, () => randomBelow(random, fitnesses.length))),
  roulette: (fitnesses: number[], random: Random): number => pickWeighted(random, fitnesses),
  uniform: (fitnesses: number[], random: Random): number => randomBelow(random, fitnesses.length),
};

export interface GeneticSettings {
  generations: number;
  population: number;
  children: number;
  /** The chance that a child is mutated. */
  mutationRate: number;
  selection: keyof typeof SELECTORS;
  /** Start again from random genomes after this many generations without gain; 0 for never. */
  patience: number;
}

/** A generation at which the best fitness so far rose. */
export type Milestone = [generation: number, fitness: number];

export interface Evolution<Genome> {
  /** Generations bred so far. */
  generations: number;
  best: Individual<Genome>;
  optimal: boolean;
  history: Milestone[];
}

const CHILDREN_PER_CHECKPOINT = 500;

/** The fittest, without duplicates. Earlier candidates win ties. */
function survivors<Genome>(
  candidates: Individual<Genome>[],
  count: number,
  domain: Domain<Genome>,
): Individual<Genome>[] {
  const distinct = new Map(candidates.map((candidate) => [domain.key(candidate.genome), candidate]));
  return [...distinct.values()].sort((a, b) => b.fitness - a.fitness).slice(0, count);
}

function breed<Genome>(
  parents: Individual<Genome>[],
  domain: Domain<Genome>,
  settings: GeneticSettings,
  random: Random,
): Genome[] {
  const fitnesses = parents.map((parent) => parent.fitness);
  const select = (): Genome => parents[SELECTORS[settings.selection](fitnesses, random)].genome;
  return Array.from({ length: settings.children }, () => {
    const child = domain.crossover(select(), select(), random);
    return random() < settings.mutationRate ? domain.mutate(child, random) : child;
  });
}

/** Breeds until an optimum appears or the generations run out. */
export async function evolve<Genome>(
  domain: Domain<Genome>,
  settings: GeneticSettings,
  random: Random,
  job: Job<Evolution<Genome>>,
): Promise<Evolution<Genome>> {
  const assess = (genome: Genome): Individual<Genome> => ({ genome, fitness: domain.fitness(genome) });
  const found = (): Individual<Genome>[] => {
    const founders = Array.from({ length: settings.population }, () => assess(domain.create(random)));
    return survivors(founders, settings.population, domain);
  };
  const checkpointEvery = Math.ceil(CHILDREN_PER_CHECKPOINT / settings.children);
  let population = found();
  let [best] = population;
  const history: Milestone[] = [[0, best.fitness]];
  let stale = 0;
  for (let generations = 0; ; generations++) {
    if (population[0].fitness > best.fitness) {
      [best] = population;
      history.push([generations, best.fitness]);
    }
    const evolution = { generations, best, history, optimal: domain.isOptimal(best.genome) };
    if (evolution.optimal || generations === settings.generations) return evolution;
    if (generations % checkpointEvery === 0) {
      job.report(evolution);
      await job.checkpoint();
    }
    // Children go first and so win ties, which lets the population drift across a plateau.
    const children = breed(population, domain, settings, random).map(assess);
    const next = survivors([...children, ...population], settings.population, domain);
    stale = next[0].fitness > population[0].fitness ? 0 : stale + 1;
    const isStuck = settings.patience > 0 && stale >= settings.patience;
    population = isStuck ? found() : next;
    if (isStuck) stale = 0;
  }
}

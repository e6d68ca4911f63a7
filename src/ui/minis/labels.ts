import type { MiniSettings } from '../../construct/minis/settings';

export const SETTING_LABELS: Record<keyof MiniSettings, string> = {
  size: 'Size',
  generations: 'Generations',
  population: 'Population',
  children: 'Children',
  mutationRate: 'Mutation rate',
  patience: 'Restart after',
  seed: 'Seed',
  selection: 'Selection',
  crossover: 'Crossover',
  mutation: 'Mutation',
  fitness: 'Fitness',
};

export const CHOICE_LABELS = {
  tournament: 'Tournament of three',
  roulette: 'Roulette wheel',
  uniform: 'Any parent equally',
  lines: 'Whole rows or columns',
  squares: 'Square by square',
  word: 'Write a word into a line',
  letter: 'Change one letter',
  line: 'Scramble a line',
  shaped: 'Shaped: near-words and quality',
  plain: 'Plain: valid words only',
};

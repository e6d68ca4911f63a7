import type { Command } from 'commander';

export function addEvolveCommand(program: Command): void {
  program.command('evolve');
}

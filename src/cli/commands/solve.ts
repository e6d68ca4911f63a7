import type { Command } from 'commander';

export function addSolveCommand(program: Command): void {
  program.command('solve');
}

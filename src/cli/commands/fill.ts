import type { Command } from 'commander';

export function addFillCommand(program: Command): void {
  program.command('fill');
}

import type { Command } from 'commander';

export function addCrypticCommand(program: Command): void {
  program.command('cryptic');
}

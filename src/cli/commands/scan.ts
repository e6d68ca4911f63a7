import type { Command } from 'commander';

export function addScanCommand(program: Command): void {
  program.command('scan');
}

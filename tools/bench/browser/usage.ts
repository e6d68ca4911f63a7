// What the tab costs. Its workers are threads of its renderer process, so that process is the tab.
import { readFileSync } from 'node:fs';
import type { CDPSession } from '@playwright/test';

const SAMPLE_MS = 50;

export interface Usage {
  /** The highest private memory, which is the figure in Chrome's task manager. NaN except on Linux. */
  peakMb: number;
  cpuSeconds: number;
}

function privateMegabytes(pid: number): number {
  try {
    const status = readFileSync(`/proc/${pid}/status`, 'utf8');
    const kibibytes = [...status.matchAll(/^(?:RssAnon|VmSwap):\s+(\d+)/gm)].map((match) => Number(match[1]));
    return (kibibytes.reduce((sum, part) => sum + part) * 1024) / 1e6;
  } catch {
    return NaN;
  }
}

/** The busiest renderer; the browser also keeps a spare one. */
async function findTab(browser: CDPSession): Promise<{ id: number; cpuTime: number }> {
  const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
  return processInfo.filter(({ type }) => type === 'renderer').sort((a, b) => b.cpuTime - a.cpuTime)[0];
}

export async function withUsage<Result>(
  browser: CDPSession,
  work: () => Promise<Result>,
): Promise<Result & Usage> {
  const before = await findTab(browser);
  let peakMb = privateMegabytes(before.id);
  const sampler = setInterval(() => (peakMb = Math.max(peakMb, privateMegabytes(before.id))), SAMPLE_MS);
  const result = await work().finally(() => clearInterval(sampler));
  return { ...result, peakMb, cpuSeconds: (await findTab(browser)).cpuTime - before.cpuTime };
}

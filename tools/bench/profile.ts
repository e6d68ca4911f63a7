import type { Profiler, Runtime } from 'node:inspector';
import { Session } from 'node:inspector/promises';

/**
 * Runs some work under the CPU profiler, and returns each part's share of it. A sample belongs to the innermost
 * function that `partOf` names, or else to `rest`.
 */
export async function profileShares<Part>(
  work: () => Promise<void>,
  partOf: (frame: Runtime.CallFrame) => Part | undefined,
  rest: Part,
): Promise<Map<Part, number>> {
  const inspector = new Session();
  inspector.connect();
  await inspector.post('Profiler.enable');
  await inspector.post('Profiler.start');
  await work();
  const { nodes } = (await inspector.post('Profiler.stop')).profile;
  inspector.disconnect();

  const byId = new Map(nodes.map((node) => [node.id, node]));
  const samples = new Map<Part, number>();
  function count(id: number, outer: Part): void {
    const { callFrame, hitCount = 0, children = [] } = byId.get(id) as Profiler.ProfileNode;
    if (callFrame.functionName === '(idle)' || callFrame.url.startsWith('node:inspector')) return;
    const part = partOf(callFrame) ?? outer;
    samples.set(part, (samples.get(part) ?? 0) + hitCount);
    for (const child of children) count(child, part);
  }
  count(nodes[0].id, rest);
  const total = [...samples.values()].reduce((sum, part) => sum + part);
  return new Map([...samples].map(([part, hits]) => [part, hits / total]));
}

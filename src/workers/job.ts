// Both ends of a job that crosses into a worker. Each job gets a channel of its own: progress comes out
// of it, and the one message that ever goes in means "cancel".
import { expose, transferHandlers } from 'comlink';
import { Cancelled, type Job } from '../common/job';

/** How long a job may run before a checkpoint lets the worker read its messages. */
const BREATH_INTERVAL_MS = 15;

/** The page's stand-in for a job. It turns into a real one on arrival in the worker. */
export class JobTicket {
  constructor(readonly port: MessagePort) {}
}

/** A worker's first message: the lock that it holds for as long as it lives. */
export interface LifeSign {
  lifeLock?: string;
}

/** Unlike a timer, a message is neither clamped nor throttled in a background tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

function jobOn(port: MessagePort): Job<unknown> {
  const start = performance.now();
  let lastBreath = -Infinity;
  let cancelled = false;
  port.onmessage = () => (cancelled = true);
  return {
    elapsed: () => performance.now() - start,
    report: (progress) => port.postMessage(progress),
    async checkpoint() {
      if (performance.now() - lastBreath > BREATH_INTERVAL_MS) {
        await nextTask();
        lastBreath = performance.now();
      }
      if (cancelled) throw new Cancelled();
    },
  };
}

transferHandlers.set('job', {
  canHandle: (value): value is JobTicket => value instanceof JobTicket,
  serialize: (ticket) => [(ticket as JobTicket).port, [(ticket as JobTicket).port]],
  deserialize: (port) => jobOn(port as MessagePort),
});

/** Call it once, at the top level of a worker. Any of the functions may take a `Job` as an argument. */
export function exposeWorker(api: object): void {
  expose(api);
  const lifeLock = `worker-${Math.random()}`;
  // Locks need a secure origin and storage; without them only a worker that throws is seen to die.
  navigator.locks
    ?.request(lifeLock, () => new Promise(() => postMessage({ lifeLock } satisfies LifeSign)))
    .catch(() => undefined);
}

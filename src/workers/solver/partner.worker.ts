import { transfer } from 'comlink';
import type { Job } from '../../common/job';
import type { Assessment, AssessRequest } from '../../solver/merger/assess';
import { exposeWorker } from '../job';
import { inTurn, warmUp } from './turns';

async function assess(request: AssessRequest, job: Job): Promise<Assessment[]> {
  const assessments = await inTurn(job, (engine) => engine.assess(request));
  // The scores run to megabytes, so they are moved and not copied.
  return transfer(assessments, [...new Set(assessments.map(({ logs }) => logs.buffer))]);
}

const api = { warmUp, assess };

export type PartnerApi = typeof api;
exposeWorker(api);

import { useEffect } from 'react';
import { useLocation } from 'wouter';
import { ROUTES } from '../../state/routes';
import { constructWorker } from '../../workers/construct/client';
import { scanWorker } from '../../workers/scan/client';
import { solver } from '../../workers/solver/client';

/** In Play, the assistant's panel holds the solver. */
const WORKERS_OF_VIEW = {
  [ROUTES.edit]: [constructWorker, solver],
  [ROUTES.minis]: [constructWorker],
  [ROUTES.lookup]: [solver],
  [ROUTES.cryptic]: [solver],
  [ROUTES.scan]: [scanWorker],
};

/** A pause for thought in a view must not cost it what its workers have loaded. */
export function useViewWorkers(): void {
  const [location] = useLocation();
  useEffect(() => {
    const releases = Object.entries(WORKERS_OF_VIEW).flatMap(([route, workers]) =>
      location.startsWith(route) ? workers.map((worker) => worker.hold()) : [],
    );
    return () => releases.forEach((release) => release());
  }, [location]);
}

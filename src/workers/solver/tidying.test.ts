import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { shrinkHeap } from '../collect-garbage';
import { noteSolve, putOffTidying, tidy, tidyAfterRest } from './tidying';

vi.mock('../collect-garbage');
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.resetAllMocks().useRealTimers());

test('hints, edits and a mini do not pay for a pause', () => {
  noteSolve(10);
  tidy();
  tidyAfterRest();
  vi.runAllTimers();
  expect(shrinkHeap).not.toHaveBeenCalled();
});

test('a solve is tidied up after once, and not while a request runs', () => {
  noteSolve(76);
  tidyAfterRest();
  putOffTidying();
  vi.runAllTimers();
  expect(shrinkHeap).not.toHaveBeenCalled();
  tidyAfterRest();
  vi.runAllTimers();
  tidy();
  expect(shrinkHeap).toHaveBeenCalledOnce();
});

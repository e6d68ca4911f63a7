import { expect, test } from 'vitest';
import { fromLogByte, packLogs } from './log-bytes';

test('packed logarithms come back to a twentieth of a nat, and the lowest stop at the last byte', () => {
  const logs = Float32Array.of(0, -0.26, -7.04, -40, -Infinity);
  expect(Array.from(packLogs(logs), fromLogByte)).toEqual([-0, -0.3, -7, -25.5, -25.5]);
});

test('each may be stored less a top of its own', () => {
  const packed = packLogs(Float32Array.of(-50, -3), Float32Array.of(-48, -3));
  expect(Array.from(packed, fromLogByte)).toEqual([-2, -0]);
});

import { type Corners, projectOnto } from '../../src/scan/grid/geometry';
import { localMean } from '../../src/scan/image/filters';
import { type Gray, paintGray, type Picture, sampleAt, WHITE } from '../../src/scan/image/gray';
import type { Chance } from './chance';

/** Brightness at a point, with white paper beyond the edges. */
export const withMargins = (page: Gray, x: number, y: number): number =>
  x < 0 || y < 0 || x > page.width || y > page.height ? WHITE : sampleAt(page, x, y);

/** The part of the page that the camera sees: a little more than all of it, tilted and in perspective. */
function frameOf({ width, height }: Gray, chance: Chance): Corners {
  const angle = chance.between(-0.12, 0.12);
  const corner = (signX: number, signY: number) => {
    const [x, y] = [signX * width * chance.between(0.56, 0.66), signY * height * chance.between(0.56, 0.66)];
    return {
      x: width / 2 + x * Math.cos(angle) - y * Math.sin(angle),
      y: height / 2 + x * Math.sin(angle) + y * Math.cos(angle),
    };
  };
  return [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
}

/** A page as a phone might photograph it: askew, bent, unevenly lit, partly in shadow, soft and grainy. */
export function photograph(page: Gray, chance: Chance): Gray {
  const project = projectOnto(frameOf(page, chance));
  const [width, height] = [Math.round(page.width * 1.1), Math.round(page.height * 1.1)];
  const [bend, phase] = [chance.between(0, 0.015) * page.width, chance.between(0, 7)];
  const [exposure, falloff, blackLevel] = [
    chance.between(0.45, 0.92),
    chance.between(-0.4, 0.4),
    chance.between(15, 80),
  ];
  const [shadowAt, shadowSlope, shadowDepth] = [
    chance.between(0.1, 0.9),
    chance.between(-0.6, 0.6),
    chance.pick([0, 0.3, 0.55]),
  ];
  const table = chance.between(20, 200);
  const scene = paintGray(width, height, (column, row) => {
    const [u, v] = [column / width, row / height];
    const { x, y: straightY } = project(u, v);
    const y = straightY + bend * Math.sin(5 * u + phase);
    const isOnPage = x > -40 && y > -40 && x < page.width + 40 && y < page.height + 40;
    const level = isOnPage ? blackLevel + withMargins(page, x, y) * (1 - blackLevel / WHITE) : table;
    const shadow = shadowDepth / (1 + Math.exp((u + shadowSlope * (v - 0.5) - shadowAt) * 90));
    return level * exposure * (1 + falloff * (v - 0.5)) * (1 - shadow);
  });
  const soft = localMean(scene, 1);
  const grain = chance.between(1, 5);
  return paintGray(width, height, (x, y) => soft.data[y * width + x] + grain * chance.noise());
}

export function toPicture({ width, height, data: levels }: Gray): Picture {
  const data = new Uint8ClampedArray(4 * width * height).fill(WHITE);
  levels.forEach((level, i) => data.fill(level, 4 * i, 4 * i + 3));
  return { width, height, data };
}

import { type ReactNode, useEffect, useRef } from 'react';
import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import type { Curves } from '../../construct/minis/sweep';
import styles from './Minis.module.css';

const HEIGHT = 240;
/** So that colour is not all that tells the lines apart. */
const DASHES = [[], [8, 4], [2, 3], [12, 3, 2, 3], [5, 5], [16, 4]];

function chartOptions(host: HTMLElement, series: string[]): uPlot.Options {
  // Read at each redraw, because a canvas can't follow CSS variables.
  const token = (name: string) => (): string => getComputedStyle(host).getPropertyValue(name);
  const font = `12px ${token('--font-ui')()}`;
  const line = { stroke: token('--line'), width: 1 };
  const axis = {
    stroke: token('--text-muted'),
    font,
    labelFont: font,
    labelSize: 18,
    size: 32,
    grid: line,
    ticks: { show: false },
  };
  return {
    width: host.clientWidth,
    height: HEIGHT,
    legend: {
      show: series.length > 1,
      live: false,
      markers: { stroke: (_, place) => `var(--series-${place})` },
    },
    cursor: { show: false },
    // Most of the gain comes in the first generations, so the axis is logarithmic past 1.
    scales: {
      x: { time: false, distr: 4, range: (_, __, max) => [0, Math.max(10, max)] },
      y: { range: (_, __, max) => [0, Math.ceil(max || 1)] },
    },
    axes: [
      {
        ...axis,
        label: 'Generation',
        splits: (_, __, ___, max) => [0, 1, 10, 100, 1e3, 1e4, 1e5, 1e6].filter((tick) => tick <= max),
        filter: (_, ticks) => ticks,
      },
      { ...axis, label: 'Best fitness' },
    ],
    series: [
      {},
      ...series.map((label, index) => ({
        label,
        stroke: token(`--series-${index + 1}`),
        width: 2,
        dash: DASHES[index],
        paths: uPlot.paths.stepped?.({ align: 1 }),
        points: { show: (plot: uPlot) => plot.data[0].length === 1 },
      })),
    ],
  };
}

export function FitnessChart({
  label,
  series,
  curves,
}: {
  label: string;
  series: string[];
  curves: Curves;
}): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot>(null);
  const seriesKey = series.join('\n');

  useEffect(() => {
    const element = host.current;
    if (!element) return;
    const chart = (plot.current = new uPlot(
      chartOptions(element, seriesKey.split('\n')),
      undefined,
      element,
    ));
    let frame = 0;
    // A frame later, since the legend may wrap and so resize what is being observed.
    const resizing = new ResizeObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => chart.setSize({ width: element.clientWidth, height: HEIGHT }));
    });
    const theming = new MutationObserver(() => chart.redraw());
    resizing.observe(element);
    theming.observe(document.documentElement, { attributeFilter: ['data-theme'] });
    return () => {
      resizing.disconnect();
      cancelAnimationFrame(frame);
      theming.disconnect();
      chart.destroy();
    };
  }, [seriesKey]);

  useEffect(() => plot.current?.setData([curves.generations, ...curves.means]), [curves, seriesKey]);

  return <div ref={host} role="img" aria-label={label} className={styles.chart} />;
}

import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { addDays, DAILY_KINDS, nameOfDay } from '../../construct/compose/calendar';
import { Card, IconButton, Muted, Row } from '../kit';
import styles from './Daily.module.css';
import { DailyButton } from './DailyButton';
import { DailyDownload } from './Today';
import { useToday } from './use-today';

const WEEK = 7;

export function DailyArchive(): ReactNode {
  const { today, streak } = useToday();
  const [weeksBack, setWeeksBack] = useState(0);
  const days = Array.from({ length: WEEK }, (_, at) => addDays(today, -(weeksBack * WEEK + at)));
  const paging = (
    <Row gap={1}>
      <IconButton icon={ChevronLeft} label="Earlier week" onClick={() => setWeeksBack(weeksBack + 1)} />
      <IconButton
        icon={ChevronRight}
        label="Later week"
        disabled={weeksBack === 0}
        onClick={() => setWeeksBack(weeksBack - 1)}
      />
    </Row>
  );
  return (
    <Card title="Daily puzzles" actions={paging}>
      <table className={styles.archive}>
        <thead>
          <tr>
            <th scope="col">Day</th>
            {DAILY_KINDS.map(({ name }) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {days.map((day) => (
            <tr key={day}>
              <th scope="row">{day === today ? 'Today' : nameOfDay(day)}</th>
              {DAILY_KINDS.map(({ size, name }) => (
                <td key={size}>
                  <DailyButton day={day} size={size} className={styles.cell}>
                    <span className="visually-hidden">
                      {name}, {nameOfDay(day)}:
                    </span>
                  </DailyButton>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <DailyDownload />
      <Muted>
        {streak !== undefined && `Your streak is ${streak} ${streak === 1 ? 'day' : 'days'}. `}A day counts
        once one of its puzzles is solved without a reveal. These puzzles are machine-made.
      </Muted>
    </Card>
  );
}

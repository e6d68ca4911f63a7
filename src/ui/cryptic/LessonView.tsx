import { ArrowRight, Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Exercise, type Lesson, LESSONS } from '../../cryptic/course';
import { FRESH_ATTEMPT } from '../../state/cryptic-attempt';
import {
  changeExercise,
  checkExercise,
  openExercise,
  useCourse,
  useSolvedAnswers,
} from '../../state/cryptic-course';
import { goTo, lessonRoute, ROUTES } from '../../state/routes';
import { spellOut } from '../../text/enumeration';
import { Badge, Button, Card, Muted, Notice, Page, Row, Stack } from '../kit';
import { Attempt } from './Attempt';
import styles from './Course.module.css';
import { CrypticDerivation } from './CrypticDerivation';

function Solved({ derivation, enumeration, label }: Exercise & { label: string }): ReactNode {
  return (
    <>
      <h3>
        {label}: <span className={styles.answer}>{spellOut(derivation.answer, enumeration)}</span>
      </h3>
      <CrypticDerivation derivations={[derivation]} enumeration={enumeration} />
    </>
  );
}

function Onward({ lesson, place }: { lesson: Lesson; place: number }): ReactNode {
  const nextLesson = LESSONS.at(LESSONS.indexOf(lesson) + 1);
  const [label, go] =
    place + 1 < lesson.exercises.length
      ? ['Next clue', () => openExercise(lesson.id, place + 1)]
      : nextLesson
        ? [`Next lesson: ${nextLesson.title}`, () => goTo(lessonRoute(nextLesson.id))]
        : ['Back to the lessons', () => goTo(ROUTES.course)];
  return (
    <Row>
      <Button variant="primary" icon={ArrowRight} onClick={go}>
        {label}
      </Button>
    </Row>
  );
}

function Practice({ lesson }: { lesson: Lesson }): ReactNode {
  const { id, exercises } = lesson;
  const solved = useSolvedAnswers();
  const isSolved = ({ derivation }: Exercise): boolean => solved.includes(derivation.answer);
  const firstOpen = Math.max(
    0,
    exercises.findIndex((each) => !isSolved(each)),
  );
  const place = useCourse((state) => state.places[id]) ?? firstOpen;
  const exercise = exercises[place];
  const { derivation, enumeration, grade } = exercise;
  const attempt = useCourse((state) => state.attempts[derivation.answer]) ?? FRESH_ATTEMPT;
  function check(): void {
    // Solving the first open clue must not move the lesson on before its parse has been seen.
    openExercise(id, place);
    checkExercise(derivation);
  }
  return (
    <Card title="Your turn" actions={<Badge>{grade}</Badge>}>
      <Row gap={1} role="group" aria-label="Clues">
        {exercises.map((each, at) => (
          <button
            key={at}
            type="button"
            className={styles.place}
            aria-pressed={at === place}
            aria-label={`Clue ${at + 1}${isSolved(each) ? ', solved' : ''}`}
            onClick={() => openExercise(id, at)}
          >
            {isSolved(each) ? <Check aria-hidden /> : at + 1}
          </button>
        ))}
      </Row>
      {attempt.isRevealed ? (
        <Stack key={place}>
          {attempt.verdict && <Notice tone={attempt.verdict.tone}>{attempt.verdict.text}</Notice>}
          <Solved {...exercise} label="Answer" />
          <Onward lesson={lesson} place={place} />
        </Stack>
      ) : (
        <Attempt
          derivation={derivation}
          enumeration={enumeration}
          attempt={attempt}
          onChange={(change) => changeExercise(derivation, change)}
          onCheck={check}
        />
      )}
    </Card>
  );
}

export function LessonView({ lesson }: { lesson: Lesson }): ReactNode {
  return (
    <Page
      title={lesson.title}
      lead={`Lesson ${LESSONS.indexOf(lesson) + 1} of ${LESSONS.length}`}
      actions={<Button onClick={() => goTo(ROUTES.course)}>All lessons</Button>}
    >
      <div className={styles.columns}>
        <Card title="How it works">
          <p>{lesson.teaching}</p>
          <Muted>Signals: {lesson.signals}</Muted>
          <Solved {...lesson.example} label="Example" />
        </Card>
        <Practice lesson={lesson} />
      </div>
    </Page>
  );
}

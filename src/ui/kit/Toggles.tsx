import { type CSSProperties, type ReactNode, useId } from 'react';
import styles from './Toggles.module.css';

interface SwitchProps {
  label: string;
  hint?: ReactNode;
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
}

export function Switch({ label, hint, onChange, ...rest }: SwitchProps): ReactNode {
  const id = useId();
  return (
    <div className={styles.line}>
      <div>
        <label htmlFor={id} className={styles.label}>
          {label}
        </label>
        {hint && (
          <p id={`${id}-hint`} className={styles.hint}>
            {hint}
          </p>
        )}
      </div>
      <input
        id={id}
        type="checkbox"
        role="switch"
        className={styles.switch}
        aria-describedby={hint ? `${id}-hint` : undefined}
        onChange={(event) => onChange(event.target.checked)}
        {...rest}
      />
    </div>
  );
}

interface SliderProps {
  label: string;
  hideLabel?: boolean;
  value: number;
  min: number;
  max: number;
  step?: number;
  /** The value in words, where the bare number won't do. */
  valueText?: string;
  disabled?: boolean;
  onChange(value: number): void;
}

export function Slider({ label, hideLabel, valueText, onChange, ...rest }: SliderProps): ReactNode {
  const id = useId();
  const filled = `${(100 * (rest.value - rest.min)) / (rest.max - rest.min)}%`;
  return (
    <div className={styles.slider} style={{ '--filled': filled } as CSSProperties}>
      <div className={hideLabel ? 'visually-hidden' : styles.line}>
        <label htmlFor={id} className={styles.label}>
          {label}
        </label>
        <span className={styles.hint} aria-hidden>
          {valueText ?? rest.value}
        </span>
      </div>
      <input
        id={id}
        type="range"
        aria-valuetext={valueText}
        onChange={(event) => onChange(event.target.valueAsNumber)}
        {...rest}
      />
    </div>
  );
}

import { type LucideIcon, Upload } from 'lucide-react';
import { type DragEvent, type ReactNode, useRef, useState } from 'react';
import { Button, type ButtonProps } from './Button';
import { classes } from './classes';
import styles from './Files.module.css';

interface FileChoice {
  accept?: string;
  multiple?: boolean;
  onFiles(files: File[]): void;
}

export function FileButton({ accept, multiple, onFiles, ...button }: FileChoice & ButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Otherwise choosing the same file again would go unnoticed.
          target.value = '';
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}

interface DropZoneProps extends FileChoice {
  title: string;
  buttonLabel?: string;
  icon?: LucideIcon;
  children?: ReactNode;
}

/** Files dropped here are not offered to the rest of the page. */
export function DropZone({
  title,
  buttonLabel = 'Choose a file',
  icon: Icon = Upload,
  children,
  ...choice
}: DropZoneProps): ReactNode {
  const [over, setOver] = useState(false);
  const onDrop = (event: DragEvent): void => {
    setOver(false);
    const files = [...event.dataTransfer.files];
    if (files.length === 0) return;
    event.preventDefault();
    choice.onFiles(choice.multiple ? files : files.slice(0, 1));
  };
  return (
    <div
      className={classes(styles.zone, over && styles.over)}
      onDragOver={() => setOver(true)}
      onDragLeave={() => setOver(false)}
      onDrop={onDrop}
    >
      <Icon aria-hidden />
      <p className={styles.title}>{title}</p>
      {children && <div className={styles.text}>{children}</div>}
      <FileButton variant="primary" {...choice}>
        {buttonLabel}
      </FileButton>
    </div>
  );
}

import type { ReactElement, ReactNode } from 'react';
import { TextField } from '../_components/fields';
import styles from './public.module.css';

interface SearchBoxProps {
  action: string;
  label: string;
  q?: string;
  primary?: boolean;
  /** Hidden fields to carry along. */
  children?: ReactNode;
}

export function SearchBox({ action, label, q, primary = true, children }: SearchBoxProps): ReactElement {
  return (
    <search>
      <form action={action} className={styles.search}>
        <TextField name="q" type="search" label={label} defaultValue={q} maxLength={100} autoComplete="off" />
        <button type="submit" className={primary ? 'button primary' : 'button'}>
          Search
        </button>
        {children}
      </form>
    </search>
  );
}

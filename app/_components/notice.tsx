import type { ReactElement, ReactNode } from 'react';

interface NoticeProps {
  tone?: 'info' | 'success' | 'warning' | 'error';
  title?: string;
  children?: ReactNode;
}

export function Notice({ tone = 'info', title, children }: NoticeProps): ReactElement {
  return (
    <div className={`notice notice-${tone} stack tight`} role={tone === 'success' ? 'status' : undefined}>
      {title && <strong>{title}</strong>}
      {children}
    </div>
  );
}

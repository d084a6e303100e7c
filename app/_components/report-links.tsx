import type { ReactElement } from 'react';
import { PrintButton } from './print-button';

/** Print this page, or fetch its PDF on either size of paper. */
export function ReportLinks({ pdf, primary = true }: { pdf: string; primary?: boolean }): ReactElement {
  const onPaper = (paper: string): string => `${pdf}${pdf.includes('?') ? '&' : '?'}paper=${paper}`;
  return (
    <div className="cluster no-print">
      <PrintButton primary={primary} />
      <a className="button" href={onPaper('A4')}>
        PDF, A4
      </a>
      <a className="button" href={onPaper('Letter')}>
        PDF, Letter
      </a>
    </div>
  );
}

/** One thing that a reader or a check has to say about its input. */
export interface Finding {
  /** An error blocks finalizing; a warning does not. */
  level: 'error' | 'warning';
  /** Stable and kebab-case, for programs. */
  code: string;
  /** The line of the file, from 1, or null when the finding is about the whole of it. */
  line: number | null;
  /** The cause and the cure, in plain words. It leaves out the line, which `describeFinding` adds. */
  message: string;
}

export function errorFinding(code: string, line: number | null, message: string): Finding {
  return { level: 'error', code, line, message };
}

export function warningFinding(code: string, line: number | null, message: string): Finding {
  return { level: 'warning', code, line, message };
}

export function hasErrors(findings: readonly Finding[]): boolean {
  return findings.some((finding) => finding.level === 'error');
}

export function describeFinding({ line, message }: Finding): string {
  return line === null ? message : `Line ${line}: ${message}`;
}

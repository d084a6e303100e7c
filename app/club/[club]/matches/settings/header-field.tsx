'use client';

import { type ReactElement, useState } from 'react';
import { TextAreaField } from '@/app/_components/fields';
import { fillHeader, HEADER_VARIABLES, MAX_HEADER_LENGTH, SAMPLE_HEADER_VALUES } from '@/lib/core/match/header';

export function HeaderField({ header, club }: { header: string; club: string }): ReactElement {
  const [text, setText] = useState(header);
  const {
    lines: [title, ...details],
    problems,
  } = fillHeader(text, { ...SAMPLE_HEADER_VALUES, club });
  return (
    <div className="split">
      <div className="stack">
        <TextAreaField
          name="header"
          label="Header text"
          hint="The first line is the report’s title."
          maxLength={MAX_HEADER_LENGTH}
          defaultValue={header}
          onChange={(event) => setText(event.target.value)}
        />
        <section className="card stack tight" aria-label="Preview" aria-live="polite">
          <p className="hint">Preview, with an invented match</p>
          {title && <h3>{title}</h3>}
          <p className="match-header">{details.join('\n')}</p>
          {problems.map((problem) => (
            <p key={problem} className="field-error">
              {problem}
            </p>
          ))}
        </section>
      </div>
      <dl className="facts small">
        {Object.entries({ ...HEADER_VARIABLES, '': 'A percent sign' }).flatMap(([name, meaning]) => [
          <dt key={`%${name}%`}>
            <code className="nowrap">%{name}%</code>
          </dt>,
          <dd key={name}>{meaning}</dd>,
        ])}
      </dl>
    </div>
  );
}

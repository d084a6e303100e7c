import type { ReactElement } from 'react';
import { SelectField } from './fields';

export function TimeZoneField({ current }: { current: string }): ReactElement {
  const zones = [...new Set([...Intl.supportedValuesOf('timeZone'), 'UTC', current])].sort();
  return (
    <SelectField
      name="timeZone"
      label="Time zone"
      hint="It decides when a day and a month end."
      defaultValue={current}
      options={zones.map((zone) => ({ value: zone, label: zone.replaceAll('_', ' ').replaceAll('/', ' / ') }))}
    />
  );
}

'use client';

import { type ReactElement, useEffect, useState } from 'react';

export function SaveFile({ name, text }: { name: string; text: string }): ReactElement {
  const [href, setHref] = useState<string>();
  useEffect(() => {
    const url = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
    setHref(url);
    return () => URL.revokeObjectURL(url);
  }, [text]);
  return (
    <a className="button primary" href={href} download={name}>
      Save {name}
    </a>
  );
}

import NextLink from 'next/link';
import type { ComponentProps, ReactElement } from 'react';

/** Never prefetches: every page is made on request, and a table holds dozens of links. Downloads use a plain `a`. */
export function Link(props: ComponentProps<typeof NextLink>): ReactElement {
  return <NextLink prefetch={false} {...props} />;
}

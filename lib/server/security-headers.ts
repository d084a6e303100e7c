import { randomBytes } from 'node:crypto';

/** The headers of every response. Only `/embed/` pages, made for clubs' own sites, may be shown in a frame. */
export function securityHeaders(
  path: string,
  { secure, dev }: { secure: boolean; dev: boolean },
): Record<string, string> {
  const embeddable = path.startsWith('/embed/');
  const policy = [
    "default-src 'self'",
    `script-src 'self' 'nonce-${randomBytes(16).toString('base64')}'${dev ? " 'unsafe-eval'" : ''}`,
    // Charts size their bars with style attributes, which no nonce can cover.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    `frame-ancestors ${embeddable ? '*' : "'none'"}`,
  ];
  return {
    'content-security-policy': policy.join('; '),
    'x-content-type-options': 'nosniff',
    // Links carry tokens, which must not reach other sites.
    'referrer-policy': 'same-origin',
    'permissions-policy': 'camera=(), microphone=(), geolocation=()',
    ...(embeddable ? {} : { 'x-frame-options': 'DENY' }),
    ...(secure ? { 'strict-transport-security': 'max-age=31536000' } : {}),
  };
}

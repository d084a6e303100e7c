import { Secret, TOTP } from 'otpauth';

/** Six-digit codes from an authenticator app (RFC 6238). */

export function authenticatorSecretFrom(hex: string): string {
  return Secret.fromHex(hex).base32;
}

export function authenticatorUri(secret: string, issuer: string, label: string): string {
  return new TOTP({ secret, issuer, label }).toString();
}

/** The 30-second step that the code belongs to, allowing one either way for a phone's clock. Null for a wrong code. */
export function stepOfCode(secret: string, code: string, now: Date): number | null {
  const totp = new TOTP({ secret });
  const timestamp = now.getTime();
  const token = code.replace(/\D/g, '');
  const drift = totp.validate({ token, timestamp, window: 1 });
  return drift === null ? null : totp.counter({ timestamp }) + drift;
}
